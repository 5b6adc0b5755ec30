<script lang="ts">
  import { winnersOf, type Outcome } from '#core/view/view.ts';

  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Picture, Status } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import Scores from '../parts/Scores.svelte';
  import { router } from '../route.svelte.ts';
  import { namesOf } from '../words/game.ts';
  import { listOf } from '../words/status.ts';
  import CityChart from './CityChart.svelte';
  import type { Hindsight } from './hindsight.svelte.ts';

  interface Props {
    game: GameClient;
    picture: Picture;
    hindsight: Hindsight;

    outcome: Outcome;
    status: Status;
  }

  const { game, picture, hindsight, outcome, status }: Props = $props();
  const { view, lastTurn } = $derived(picture);

  const { seats } = $derived(status);

  const HOW: Record<Outcome['ending'], string> = {
    conquest: 'by conquest',
    verdict: 'by Verdict',
    tenure: 'on Tenure',
  };
  const winners = $derived(winnersOf(outcome));
  const { names, plural } = $derived(namesOf(view, seats, winners));

  const eager = $derived(
    seats
      .filter(({ kind, here, ready }) => kind === 'human' && !here && ready)
      .map(({ name }) => name),
  );

  let busy = $state(false);
  let rematchId: string | undefined = $state();

  async function rematch(): Promise<void> {
    busy = true;
    rematchId = await game.rematch().finally(() => (busy = false));
  }

  // Leaving closes the links, so it waits until the word has gone out on them.
  $effect(() => {
    const isTold = seats[view.seat].ready || (!status.hosting && status.connection !== 'connected');
    if (rematchId && isTold) router.replace({ screen: 'game', gameId: rematchId });
  });
</script>

<section class="card stack" aria-labelledby="game-over">
  <div class="row">
    <Badge seat={winners[0]} glyph="crown" size={60} />
    <div class="grow">
      <h2 id="game-over">Game over</h2>
      <p class="winner">{names} {plural ? 'win' : 'wins'} {HOW[outcome.ending]}.</p>
    </div>
  </div>
  <Scores {view} {seats} />
  <CityChart history={hindsight.lapse?.history} {seats} />
  <p class="note hash">Final hash, the same on every device: <code>{lastTurn?.turnHash}</code></p>
  <div class="stack actions">
    {#if eager.length > 0}
      <p class="pill" role="status">
        {listOf(eager)}
        {eager.length > 1 ? 'want' : 'wants'} a rematch
      </p>
    {/if}
    <div class="row">
      <button class="primary grow" disabled={busy} onclick={rematch}>Rematch</button>
      <button onclick={() => router.go({ screen: 'game', gameId: game.gameId, replay: true })}>
        Watch replay
      </button>
      <button onclick={() => router.go({ screen: 'home' })}>Home</button>
    </div>
  </div>
</section>

<style>
  section {
    gap: 8px;
    padding: 12px 14px 0;
    overflow-y: auto;
  }
  h2 {
    font-size: 1.9rem;
  }
  .winner {
    font-size: 1.1rem;
  }
  .hash {
    font-size: 0.7rem;
  }
  .actions {
    position: sticky;
    bottom: 0;
    gap: 8px;
    padding: 4px 0 12px;
    background: var(--card);
  }
  .actions button {
    padding: 0 11px;
  }
  .pill {
    justify-self: start;
    white-space: normal;
  }
  @media (max-width: 560px) {
    section {
      max-height: 62dvh;
    }
  }
</style>
