<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import { saveReport } from '../live/report.ts';
  import Split from '../live/Split.svelte';
  import { describeTrouble } from '../words/status.ts';
  import ExportButton from './ExportButton.svelte';

  const { game, status }: { game: GameClient; status: Status } = $props();
</script>

{#if status.trouble}
  <div class="card stack" role="alert">
    <p>{describeTrouble(status.trouble, status.seats)}</p>
    <div class="row">
      <ExportButton {game} {status} />
      {#if status.trouble.kind === 'otherHistory'}
        <Split {game} />
      {:else}
        <button onclick={() => saveReport(game, status)}>Save a report</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .card {
    gap: 8px;
    max-width: 30rem;
    padding: 10px 12px;
    border: 2px solid var(--bad);
    pointer-events: auto;
  }
</style>
