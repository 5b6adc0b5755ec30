<script lang="ts">
  import { winnersOf, type Outcome } from '#core/view/view.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { History, Picture, Status } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import Scores from '../parts/Scores.svelte';
  import { questions } from '../question.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { isolated, listOf } from '../words/grammar.ts';
  import { describeOutcome } from '../words/news.ts';
  import CityChart from './CityChart.svelte';

  interface Props {
    game: GameClient;
    picture: Picture;
    history: History | undefined;
    outcome: Outcome;
    status: Status;
  }

  const { game, picture, history, outcome, status }: Props = $props();
  const { view, lastTurn } = $derived(picture);
  const { seats } = $derived(status);
  const winners = $derived(winnersOf(outcome));
  const { headline, how } = $derived(describeOutcome(view, seats, outcome));

  const eager = $derived(
    seats
      .filter(({ kind, here, ready }) => kind === 'human' && !here && ready)
      .map(({ name }) => name),
  );

  let busy = $state(false);
  let rematchId: string | undefined = $state();

  async function rematch(): Promise<void> {
    if (status.progress?.mode.kind === 'file' && founder && !founder.here) {
      const text = `${isolated(founder.name)} closed the last turn, and so would send the rematch to everyone. If you both start one, there will be two.`;
      if (!(await questions.ask({ title: 'Start it yourself?', text, yes: 'Start it' }))) return;
    }
    busy = true;
    rematchId = await game.rematch().finally(() => (busy = false));
  }

  // It is said to each new host, and the wait is for whoever will open the lobby, if they are about.
  const founder = $derived(seats.at(status.progress?.rematchSeat ?? seats.length));
  const hostKey = $derived(status.progress?.mode.kind === 'live' && status.host?.key);
  $effect(() => {
    if (rematchId && hostKey) game.tell('move', { kind: 'rematch' });
  });
  $effect(() => {
    const isWaiting = !seats[view.seat].ready || (founder?.connected && !founder.ready);
    if (rematchId && (!hostKey || !isWaiting))
      router.replace({ screen: 'game', gameId: rematchId });
  });
</script>

<section class="card stack" aria-labelledby="game-over">
  <div class="row">
    <Badge seat={winners[0]} glyph="crown" size={60} />
    <div class="grow">
      <h2 id="game-over">Game over</h2>
      <p class="headline">{headline}</p>
      <p>{how}</p>
    </div>
  </div>
  <Scores {view} {seats} />
  <CityChart {history} {seats} />
  {#if status.progress?.mode.kind !== 'local' || status.progress.decrees > 0}<p class="note hash">
      Final hash, the same on every device: <code>{lastTurn?.turnHash}</code>
    </p>{/if}
  <div class="stack actions">
    {#if rematchId && founder && !founder.here}<p class="pill" role="status">
        Waiting for {isolated(founder.name)} to agree to a rematch
      </p>{:else if eager.length > 0}
      <p class="pill" role="status">
        {listOf(eager)}
        {eager.length > 1 ? 'want' : 'wants'} a rematch
      </p>
    {/if}
    <div class="row">
      <button class="primary grow" disabled={busy || rematchId !== undefined} onclick={rematch}>
        Rematch
      </button>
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
    color: var(--faint);
    font-size: 1rem;
  }
  .headline {
    font: 700 1.9rem/1.1 var(--serif);
    overflow-wrap: anywhere;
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
