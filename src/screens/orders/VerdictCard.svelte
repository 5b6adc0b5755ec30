<script lang="ts">
  import { seatsOn, votersOn } from '#core/view/sides.ts';
  import type { Verdict } from '#core/view/view.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import { namesOf } from '../words/game.ts';
  import type { Desk } from './desk.svelte.ts';

  interface Props {
    desk: Desk;
    verdict: Verdict;
    seats: readonly SeatStatus[];
  }

  const { desk, verdict, seats }: Props = $props();
  const { view } = $derived(desk.situation);
  const { names, plural } = $derived(namesOf(view, seats, seatsOn(view, verdict.side)));
  const voters = $derived(votersOn(view));
  const { vote } = $derived(view.forces);
</script>

<section class="card stack" aria-label="Verdict">
  <p>
    <strong>Verdict.</strong>
    {names}
    {plural ? 'are' : 'is'} well ahead.
    {#if !voters.includes(view.seat)}
      The game ends if most of the others accept, and the lead outlasts the turn.
    {:else if voters.length === 1}
      Accept, and the game ends now, if that lead outlasts this turn.
    {:else}
      The game ends if most of you accept, and the lead outlasts the turn.
    {/if}
  </p>
  {#if voters.includes(view.seat)}
    <div class="row">
      <button
        class="grow"
        aria-pressed={vote === true}
        onclick={() => desk.give({ kind: 'vote', accept: true })}
      >
        Accept
      </button>
      <button
        class="grow"
        aria-pressed={vote === false}
        onclick={() => desk.give({ kind: 'vote', accept: false })}
      >
        Play on
      </button>
    </div>
  {/if}
</section>

<style>
  section {
    gap: 8px;
    padding: 10px 12px;
    border: 2px solid var(--gold);
  }
</style>
