<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import type { Hex } from '#core/grid.ts';
  import Board from '../../board/Board.svelte';
  import type { Director } from '../../board/director.svelte.ts';
  import { NO_MARKS } from '../../board/marks.ts';
  import type { Scene } from '../../board/scene.ts';
  import Stage from '../game/Stage.svelte';
  import { getLook } from '../look.svelte.ts';
  import Badge from '../parts/Badge.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { count } from '../words/grammar.ts';

  /** A board that is only looked at, in a replay or by a spectator. */
  interface Props {
    title: string;
    note: string;
    scene: Scene;
    director: Director;
    /** The hexes to have on screen at first. With none, it is the whole map. */
    home?: readonly Hex[];
    /** A hex to point out. */
    cursor?: Hex;
    players: readonly { name: string }[];
    /** By seat; null for one that has not been met. */
    cities: readonly (number | null)[];
    leave: string;
    onLeave: () => void;
    children: Snippet;
  }

  const {
    title,
    note,
    scene,
    director,
    home,
    cursor,
    players,
    cities,
    leave,
    onLeave,
    children,
  }: Props = $props();
  const look = getLook();
  let board: { focus(): void } | undefined = $state();
  let stage: { dockBox(): DOMRect } | undefined = $state();
  const ignore = (): void => undefined;

  $effect(() => {
    if (!home && director.size)
      void tick().then(() => stage && director.showWholeMap(stage.dockBox()));
  });
</script>

<svelte:head><title>{title} · Every Last City</title></svelte:head>

<Stage bind:this={stage} dock={children} onFocusLost={() => board?.focus()}>
  {#snippet bar()}
    <header class="row">
      <IconButton icon="close" label={leave} onclick={onLeave} />
      <div>
        <h1>{title}</h1>
        <p role="status">{note}</p>
      </div>
      <ul class="row grow" aria-label="Standings">
        {#each players as { name }, seat (seat)}
          {const held = $derived(cities[seat])}
          {#if held !== null}<li class="row" title={name}>
              <Badge {seat} size={18} /><bdi class="clip">{name}</bdi>
              <b aria-hidden="true">{held}</b>
              <span class="unseen">{count(held, 'city', 'cities')}</span>
            </li>{/if}
        {/each}
      </ul>
    </header>
  {/snippet}

  <Board
    bind:this={board}
    {scene}
    marks={cursor === undefined ? NO_MARKS : { ...NO_MARKS, cursor }}
    look={look()}
    {director}
    home={home ?? []}
    selection={undefined}
    onTap={ignore}
    onBoxed={ignore}
    onHover={ignore}
    onCursor={ignore}
  />
</Stage>

<style>
  header {
    z-index: 1;
    flex-wrap: wrap;
    gap: 0 4px;
    padding: calc(env(safe-area-inset-top) + 4px) 10px 6px env(safe-area-inset-left);
    background: var(--night);
    color: var(--cream);
    box-shadow: var(--shadow);
  }
  h1 {
    font-size: 1.45rem;
    font-variant-numeric: lining-nums tabular-nums;
  }
  p {
    color: var(--mist);
    font-size: 0.8rem;
  }
  ul {
    flex: 1 1 20rem;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: end;
    padding-left: 10px;
  }
  li {
    position: relative;
    gap: 4px;
    padding: 3px 8px 3px 4px;
    border-radius: 99px;
    background: #ffffff17;
    font-size: 0.85rem;
  }
  bdi {
    max-width: 6em;
  }
</style>
