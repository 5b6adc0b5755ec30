<script lang="ts">
  import { messageOf } from '../client/types.ts';
  import { installation } from '../client/installation.svelte.ts';
  import Catcher from './files/Catcher.svelte';
  import Home from './home/Home.svelte';
  import Join from './home/Join.svelte';
  import Setup from './home/Setup.svelte';
  import { later } from './later.ts';
  import { provideLook } from './look.svelte.ts';
  import LoadFailure from './parts/LoadFailure.svelte';
  import Question from './parts/Question.svelte';
  import { preferences } from './preferences.svelte.ts';
  import { fragmentOf, router } from './route.svelte.ts';
  import Table from './Table.svelte';
  import { toasts } from './toasts.svelte.ts';

  const route = $derived(router.route);
  /** A game stays open while its replay comes and goes. */
  const place = $derived(route.screen === 'game' ? route.gameId : fragmentOf(route));

  provideLook();
  void installation.watch();

  $effect.pre(() => {
    document.documentElement.dataset.theme = preferences.theme.current;
  });

  function report({ reason }: PromiseRejectionEvent): void {
    toasts.show(`That did not work: ${messageOf(reason)}`);
  }
</script>

<svelte:window onunhandledrejection={report} />

{#key place}
  {#if route.screen === 'game'}
    <Table
      gameId={route.gameId}
      replay={route.replay ?? false}
      wantedSeat={route.seat}
      purpose={route.purpose}
    />
  {:else if route.screen === 'join'}
    <Join invite={route.invite} seat={route.seat} />
  {:else if route.screen === 'code'}
    {#await later then { JoinByCode }}<JoinByCode />{/await}
  {:else if route.screen === 'solo' || route.screen === 'hot-seat' || route.screen === 'by-file'}
    <Setup kind={route.screen} />
  {:else if route.screen === 'import'}
    {#await later then { Import }}<Import linked={route.linked} />{/await}
  {:else if route.screen === 'watch'}
    {#await later then { Watch }}<Watch pass={route.pass} />{/await}
  {:else if route.screen === 'rules'}
    {#await later then { HowToPlay }}<HowToPlay />{/await}
  {:else}
    <Home />
  {/if}
{/key}

<Question />
<LoadFailure />
<Catcher />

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
  :global(body:has(.ask)) .toasts {
    top: 50%;
  }
  p {
    max-width: min(30rem, 100%);
    padding: 8px 16px;
    border: 1px solid #ffffff40;
    border-radius: 10px;
    background: var(--night);
    color: var(--cream);
    box-shadow: var(--shadow);
    overflow-wrap: anywhere;
  }
</style>
