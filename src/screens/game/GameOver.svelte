<script lang="ts">
  import { winnersOf, type Outcome } from '#core/view/view.ts';
  import type { Picture, SeatStatus } from '../../client/types.ts';
  import { router } from '../route.svelte.ts';
  import { listOf } from '../words/status.ts';
  import Scores from './Scores.svelte';

  interface Props {
    picture: Picture;
    outcome: Outcome;
    seats: readonly SeatStatus[];
  }

  const { picture, outcome, seats }: Props = $props();
  const { view, lastTurn } = $derived(picture);

  const HOW: Record<Outcome['ending'], string> = { conquest: 'by conquest', tenure: 'on Tenure' };
  const winners = $derived(winnersOf(outcome));
  const names = $derived(winners.map((seat) => (seat === view.seat ? 'You' : seats[seat].name)));
  const verb = $derived(winners.length === 1 && winners[0] !== view.seat ? 'wins' : 'win');
</script>

<section class="card stack" aria-labelledby="game-over">
  <div>
    <h2 id="game-over">Game over</h2>
    <p class="winner">{listOf(names)} {verb} {HOW[outcome.ending]}.</p>
  </div>
  <Scores {view} {seats} />
  <button class="primary" onclick={() => router.go({ screen: 'home' })}>Home</button>
  <p class="note">Final hash, the same on every device: <code>{lastTurn?.turnHash}</code></p>
</section>

<style>
  section {
    max-height: 75dvh;
    overflow-y: auto;
  }
  h2 {
    font-size: 2rem;
  }
  .winner {
    font-size: 1.15rem;
  }
  .note {
    font-size: 0.78rem;
  }
</style>
