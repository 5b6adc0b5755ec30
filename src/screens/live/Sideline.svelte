<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Mode, Status } from '../../client/types.ts';
  import ExportButton from '../game/ExportButton.svelte';
  import TroubleCard from '../game/TroubleCard.svelte';
  import TakeOver from '../modes/TakeOver.svelte';
  import Page from '../parts/Page.svelte';
  import { router } from '../route.svelte.ts';
  import { getSheets } from '../sheets.ts';
  import { awaitedNames, describeConnection, JOINING } from '../words/status.ts';
  import Business from './Business.svelte';

  const { game, status, wish }: { game: GameClient; status: Status; wish?: Mode['kind'] } =
    $props();
  const { progress, host } = $derived(status);
  const awaited = $derived(awaitedNames(status));
  const sheets = getSheets();
</script>

<Page title={progress?.over ? 'Game over' : `Turn ${progress?.turn ?? 1}`}>
  <TroubleCard {game} {status} />
  <Business {game} {status} />
  <div class="card stack">
    {#if progress?.over}
      <button
        class="primary"
        onclick={() => router.go({ screen: 'game', gameId: game.gameId, replay: true })}
      >
        Watch replay
      </button>
    {:else if host}
      <p>
        This device has no seat in the game, and so sees nothing of the map. The others can go on
        without it.
      </p>
      {#if awaited}<p role="status">Waiting for {awaited}.</p>{/if}
    {:else if status.room}
      <p>
        This device has no seat in the game, and so sees nothing of the map until a player gives it
        one.
      </p>
      <p role="status">{JOINING[status.connection]}</p>
    {:else}
      <p>This game’s seats are on another device, so this one shows nothing of the map.</p>
    {/if}
    {#if host}
      <p class="note" role="status" aria-label="Connection">{describeConnection(status)}</p>
      <button onclick={() => (sheets.open = 'table')}>Players and connection</button>
    {:else if !progress?.over}
      <TakeOver {game} {status} isWanted={wish === 'local' || (wish && !status.room)} />
    {/if}
    <div class="row">
      <button class="grow" onclick={() => (sheets.open = 'history')}>History</button>
      <ExportButton {game} {status} />
      <button class="grow" onclick={() => router.go({ screen: 'home' })}>Home</button>
    </div>
  </div>
</Page>
