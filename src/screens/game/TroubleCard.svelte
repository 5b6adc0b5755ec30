<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import { saveReport } from '../live/report.ts';
  import { questions } from '../question.svelte.ts';
  import { describeTrouble } from '../words/status.ts';
  import ExportButton from './ExportButton.svelte';

  const { game, status }: { game: GameClient; status: Status } = $props();

  async function giveWay(): Promise<void> {
    const text =
      'This device will go on from the host’s history. Yours is kept, and can be exported from the menu.';
    if (!(await questions.ask({ title: 'Join their game?', text, yes: 'Join it' }))) return;
    await game.abandonHistory();
    location.reload();
  }
</script>

{#if status.trouble}
  <div class="card stack" role="alert">
    <p>{describeTrouble(status.trouble, status.seats)}</p>
    <div class="row">
      <ExportButton {game} {status} />
      {#if status.trouble.kind === 'otherHistory'}
        <button onclick={giveWay}>Join their game</button>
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
