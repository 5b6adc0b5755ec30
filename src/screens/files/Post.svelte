<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import { hasSeatHere, isAwaitedHere, type Status } from '../../client/types.ts';
  import { nowMs } from '../live/time-left.ts';
  import { questions } from '../question.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { getSheets } from '../sheets.ts';
  import { describeErrand, describeWait, isCloser } from '../words/files.ts';
  import { awaitedNames } from '../words/status.ts';
  import SendButtons from './SendButtons.svelte';

  const { game, status }: { game: GameClient; status: Status } = $props();
  const { progress, seats, seal } = $derived(status);
  const sheets = getSheets();

  // Once everyone has followed a game online, nobody needs its last file.
  const hasAll = $derived(status.host !== null && seats.every(({ connected }) => connected));
  const errands = $derived(progress?.mode.kind === 'live' && hasAll ? [] : status.errands);
  const isByFile = $derived(progress?.mode.kind === 'file' && !progress.over);
  const owesOrders = $derived(isAwaitedHere(seats, progress?.awaited));
  const isOverdue = $derived(isCloser(status) && (seal?.dueAtMs ?? Infinity) < nowMs());

  async function closeWithout(): Promise<void> {
    const text = `${awaitedNames(status)} will give no orders this turn. Their units keep their standing orders.`;
    if (!(await questions.ask({ title: 'Close the turn?', text, yes: 'Close it' }))) return;
    for (const seat of progress?.awaited ?? [])
      game.tell('move', { kind: 'excuse', seat, toBot: false });
  }
</script>

{#if isByFile && owesOrders && errands.length === 0}
  <p class="card brief" role="status" aria-label="Files">
    {describeWait(status)}
    {#if status.seat !== null && seats[status.seat].isSigningIn}
      {const seat = $derived(status.seat)}
      <button class="quiet" onclick={() => game.tell('giveUpSeat', seat)}>
        I am not <bdi>{seats[seat].name}</bdi>
      </button>
    {/if}
  </p>
{:else if isByFile || errands.length > 0}
  <section class="card stack ask" aria-label="Files">
    {#each errands as errand (errand.what)}
      <p class={{ note: errand.isSent }} role="status">{describeErrand(errand, status)}</p>
      <SendButtons
        {game}
        {status}
        what={errand.what}
        isUrgent={!errand.isSent}
        onSent={() => game.tell('markSent', errand.name)}
      />
    {/each}
    {#if isByFile && errands.every(({ isSent }) => isSent)}
      <p role="status"><strong>{describeWait(status)}</strong></p>
    {/if}
    {#if isByFile}
      <div class="row">
        <button class="grow" onclick={() => router.go({ screen: 'import' })}>Import</button>
        {#if isOverdue && !owesOrders}<button onclick={closeWithout}>
            Close without them
          </button>{/if}
        {#if hasSeatHere(seats)}
          <button class="quiet" onclick={() => (sheets.open = 'post')}>Players and files</button>
        {/if}
      </div>
    {/if}
  </section>
{/if}

<style>
  .card {
    gap: 8px;
    max-width: 30rem;
    padding: 8px 12px 10px;
    font-size: 0.93rem;
    pointer-events: auto;
  }
  section {
    border: 2px solid var(--gold);
  }
  .brief {
    justify-self: start;
    padding: 5px 12px;
    font-size: 0.86rem;
  }
  .row {
    flex-wrap: wrap;
  }
</style>
