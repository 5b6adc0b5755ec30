<script lang="ts">
  import { messageOf } from '../client/types.ts';
  import { Updates } from '../client/updates.svelte.ts';
  import Home from './home/Home.svelte';
  import Join from './home/Join.svelte';
  import Setup from './home/Setup.svelte';
  import HowToPlay from './home/HowToPlay.svelte';
  import { router } from './route.svelte.ts';
  import Table from './Table.svelte';
  import { toasts } from './toasts.svelte.ts';

  const route = $derived(router.route);
  const updates = new Updates();
  // A browser that refuses the service worker loses only offline play, and is not told it has it.
  updates.watch(() => toasts.show('Ready offline')).catch(() => undefined);

  function report({ reason }: PromiseRejectionEvent): void {
    toasts.show(`That did not work: ${messageOf(reason)}`);
  }
</script>

<svelte:window onunhandledrejection={report} />

{#key route}
  {#if route.screen === 'game'}
    <Table gameId={route.gameId} />
  {:else if route.screen === 'join'}
    <Join invite={route.invite} />
  {:else if route.screen === 'solo' || route.screen === 'hot-seat'}
    <Setup hotSeat={route.screen === 'hot-seat'} />
  {:else if route.screen === 'rules'}
    <HowToPlay />
  {:else}
    <Home {updates} />
  {/if}
{/key}

<div class="toasts" aria-live="polite">
  {#each toasts.showing as text (text)}
    <p>{text}</p>
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    inset: calc(env(safe-area-inset-top) + 96px) 12px auto;
    z-index: 10;
    display: grid;
    gap: 6px;
    justify-items: center;
    pointer-events: none;
  }
  p {
    max-width: 30rem;
    padding: 8px 16px;
    border: 1px solid #ffffff40;
    border-radius: 10px;
    background: var(--ink);
    color: var(--cream);
    box-shadow: var(--shadow);
  }
</style>
