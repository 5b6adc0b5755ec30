<script lang="ts">
  import { later } from '../later.ts';

  // A browser never fetches a failed script again. The address keeps the place, and the store the game.
  const reload = (): void => location.reload();
  let hasFailed = $state(false);
  later.catch(() => (hasFailed = true));
</script>

<svelte:window ononline={() => hasFailed && reload()} />

{#if hasFailed}
  <div class="card row" role="alert">
    <p class="grow">Part of the game did not load. Check the connection; nothing is lost.</p>
    <button class="primary" onclick={reload}>Reload</button>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: auto 12px calc(env(safe-area-inset-bottom) + 12px);
    z-index: 11;
    max-width: 30rem;
    margin: auto;
  }
</style>
