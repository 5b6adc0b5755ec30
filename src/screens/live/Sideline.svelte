<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import TroubleCard from '../game/TroubleCard.svelte';
  import Page from '../parts/Page.svelte';
  import { router } from '../route.svelte.ts';
  import { awaitedNames, describeConnection } from '../words/status.ts';
  import Business from './Business.svelte';
  import TableSheet from './TableSheet.svelte';

  const { game, status }: { game: GameClient; status: Status } = $props();
  const awaited = $derived(awaitedNames(status));
  let showsTable = $state(false);
</script>

<Page title={status.progress?.over ? 'Game over' : `Turn ${status.progress?.turn ?? 1}`}>
  <TroubleCard {game} {status} />
  <Business {game} {status} />
  <div class="card stack">
    <p>
      This device has no seat in the game, and so sees nothing of the map. The others can go on
      without it.
    </p>
    {#if awaited}<p role="status">Waiting for {awaited}.</p>{/if}
    <p class="note" role="status" aria-label="Connection">{describeConnection(status)}</p>
    <button onclick={() => (showsTable = true)}>Players and connection</button>
    <button onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
</Page>

{#if showsTable}<TableSheet {game} {status} onclose={() => (showsTable = false)} />{/if}
