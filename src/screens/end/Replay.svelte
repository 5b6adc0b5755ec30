<script lang="ts">
  import { untrack } from 'svelte';
  import { gridOf } from '#core/grid.ts';
  import { Director } from '../../board/director.svelte.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { History, Status } from '../../client/types.ts';
  import IconButton from '../parts/IconButton.svelte';
  import { router } from '../route.svelte.ts';
  import Viewer from '../watch/Viewer.svelte';
  import { isolated } from '../words/grammar.ts';
  import { Hindsight } from './hindsight.svelte.ts';

  const { game, status, history }: { game: GameClient; status: Status; history: History } =
    $props();
  const { seats } = $derived(status);

  const [director, hindsight] = untrack(
    () => [new Director(gridOf(history.map)), new Hindsight(game, history, seats)] as const,
  );
  const { turn, viewer, step, steps, playing } = $derived(hindsight);
  hindsight.play();

  $effect(() => {
    const hex = hindsight.caption?.hex;
    if (hex !== undefined) untrack(() => director.closeInOn(hex));
  });

  function onkeydown({ key, target }: KeyboardEvent): void {
    if (target instanceof Element && target.matches('select')) return;
    if (key === ',' || key === '.') hindsight.stepBy(key === '.' ? 1 : -1);
  }
</script>

<svelte:window {onkeydown} />

<Viewer
  title={step > 0 ? `During turn ${turn + 1}` : turn === 0 ? 'The start' : `After turn ${turn}`}
  note={viewer === null ? 'With no fog' : `As ${isolated(seats[viewer].name)} saw it`}
  scene={hindsight.scene}
  {director}
  cursor={hindsight.caption?.hex}
  players={seats}
  cities={history.holdings[turn].map(({ cities }) => cities.length)}
  leave="Close replay"
  onLeave={() => router.leaveFor({ screen: 'game', gameId: game.gameId })}
>
  <section class="card stack" aria-label="Replay">
    <p role="status">
      {#if step > 0}<span class="note">{step} of {steps}</span> {hindsight.caption?.text}{/if}
    </p>
    <div class="row">
      <IconButton
        solid
        icon={playing ? 'pause' : 'play'}
        label={playing ? 'Pause' : 'Play'}
        onclick={() => (playing ? hindsight.windTo(turn) : hindsight.play())}
      />
      <input
        class="grow"
        type="range"
        aria-label="Turn"
        max={history.holdings.length - 1}
        bind:value={() => turn, (turn) => hindsight.windTo(turn)}
      />
    </div>
    <div class="row">
      <IconButton
        solid
        icon="previous"
        label="Previous step"
        onclick={() => hindsight.stepBy(-1)}
      />
      <IconButton solid icon="next" label="Next step" onclick={() => hindsight.stepBy(1)} />
      <select
        class="grow"
        aria-label="See it as"
        bind:value={() => viewer, (seat) => hindsight.seeAs(seat)}
      >
        <option value={null}>No fog</option>
        {#each seats as { name }, seat (seat)}<option value={seat}>As {name} saw it</option>{/each}
      </select>
    </div>
  </section>
</Viewer>

<style>
  section {
    gap: 8px;
    padding: 10px;
  }
  p:not(:has(span)) {
    position: absolute;
  }
  input {
    margin-right: 4px;
    padding: 0;
    accent-color: var(--accent);
  }
</style>
