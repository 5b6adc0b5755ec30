<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';

  const { game, isSet }: { game: GameClient; isSet: boolean } = $props();
  let typed = $state('');

  function lock(event: SubmitEvent): void {
    event.preventDefault();
    game.tell('setPassphrase', typed);
    typed = '';
  }
</script>

{#if isSet}
  <div class="row">
    <p class="grow note">This device locks its files of this game with a passphrase.</p>
    <button onclick={() => game.tell('setPassphrase', null)}>Stop locking</button>
  </div>
{:else}
  <form class="row" onsubmit={lock}>
    <label class="grow">
      Passphrase <input autocomplete="off" autocapitalize="off" bind:value={typed} />
    </label>
    <button disabled={!typed.trim()}>Lock files</button>
  </form>
  <p class="note">
    For posting where strangers read. Tell the others some other way: each types it once.
  </p>
{/if}

<style>
  form {
    align-items: end;
  }
</style>
