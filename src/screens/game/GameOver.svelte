<script lang="ts">
  import { winnersOf, type Outcome } from '#core/view/view.ts';
  import type { Picture, SeatStatus } from '../../client/types.ts';
  import { router } from '../route.svelte.ts';
  import { namesOf } from '../words/game.ts';
  import Scores from './Scores.svelte';

  interface Props {
    picture: Picture;
    outcome: Outcome;
    seats: readonly SeatStatus[];
  }

  const { picture, outcome, seats }: Props = $props();
  const { view, lastTurn } = $derived(picture);

  const HOW: Record<Outcome['ending'], string> = {
    conquest: 'by conquest',
    verdict: 'by Verdict',
    tenure: 'on Tenure',
  };
  const { names, plural } = $derived(namesOf(view, seats, winnersOf(outcome)));
</script>

<section class="card stack" aria-labelledby="game-over">
  <div>
    <h2 id="game-over">Game over</h2>
    <p class="winner">{names} {plural ? 'win' : 'wins'} {HOW[outcome.ending]}.</p>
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
