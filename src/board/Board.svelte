<script lang="ts">
  import { onMount } from 'svelte';
  import type { Hex } from '#core/grid.ts';
  import type { Director } from './director.svelte.ts';
  import { contains, hexAt, widen, type Box } from './geometry.ts';
  import { watchGestures } from './gestures.ts';
  import { commandFor } from './keys.ts';
  import { pickAt, type Pick } from './layout.ts';
  import type { Look } from './livery.ts';
  import type { Marks } from './marks.ts';
  import { LABEL_FONT } from './palette.ts';
  import { Renderer } from './renderer.ts';
  import type { Scene } from './scene.ts';

  interface Props {
    scene: Scene;
    marks: Marks;
    look: Look;
    director: Director;
    /** The hexes to have on screen at first. */
    home: readonly Hex[];
    /** Where the cursor starts from. */
    selection: Hex | undefined;
    onTap: (pick: Pick | undefined, withShift: boolean) => void;
    /** Given the ids of the pieces inside a box that the player has drawn. */
    onBoxed: (ids: number[]) => void;
    onHover: (hex: Hex | null) => void;
    onCursor: (hex: Hex) => void;
  }

  const { scene, marks, look, director, home, selection, ...on }: Props = $props();

  const { grid } = $derived(scene);
  const { camera } = $derived(director);
  let element: HTMLElement;
  let canvas: HTMLCanvasElement;
  let renderer: Renderer | undefined = $state.raw();

  let box: Box | undefined = $state.raw();

  export function focus(): void {
    element.focus();
  }

  export function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    focus();
    const cursor = marks.cursor ?? selection ?? hexAt(grid, camera.centre) ?? 0;
    if (command.kind === 'zoom') return director.zoomBy(command.factor);
    if (command.kind === 'tap') {
      // The first press only shows where the cursor is.
      return marks.cursor === null
        ? on.onCursor(cursor)
        : on.onTap({ hex: cursor }, event.shiftKey);
    }
    const next = grid.at(grid.column(cursor) + command.across, grid.row(cursor) + command.down);
    on.onCursor(next ?? cursor);
    director.bringIntoView(next ?? cursor);
  }

  function piecesIn(drawn: Box): number[] {
    const area = widen(camera.onMap(drawn), 10);
    return [...scene.pieces].filter(([, { at }]) => contains(area, at)).map(([id]) => id);
  }

  function measure(): void {
    director.resize(canvas.clientWidth, canvas.clientHeight);
  }

  onMount(() => {
    renderer = new Renderer(canvas, camera, () => (director.visible = camera.visible));
    director.onMove = () => renderer?.redraw();
    measure();
    director.openOn(home);
    void document.fonts.load(`700 1em ${LABEL_FONT}`).finally(director.onMove);
    const sizes = new ResizeObserver(measure);
    sizes.observe(canvas);
    const stop = watchGestures(canvas, {
      onTap: (point, withShift) => {
        // The map has moved from under the finger, so this is not what the player aimed at.
        if (!camera.isHurrying) on.onTap(pickAt(scene, camera.toMap(point)), withShift);
      },
      onDrag: (from, to, factor) => director.byHand(() => camera.drag(from, to, factor)),
      onFling: (velocity) => director.fling(velocity),
      onBox: (drawn) => (box = drawn),
      onBoxed: (drawn) => on.onBoxed(piecesIn(drawn)),
      onHover: (point) => on.onHover((point && hexAt(grid, camera.toMap(point))) ?? null),
    });
    return () => {
      sizes.disconnect();
      stop();
    };
  });

  $effect(() => renderer?.show({ scene, marks, look }));
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application is interactive) -->
<div
  class="board"
  role="application"
  aria-label="Map"
  aria-describedby="map-keys"
  tabindex="0"
  {onkeydown}
  bind:this={element}
>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  {#if box}
    <div
      class="box"
      style:translate="{box.left}px {box.top}px"
      style:width="{box.right - box.left}px"
      style:height="{box.bottom - box.top}px"
    ></div>
  {/if}
  <p id="map-keys" class="unseen">
    Arrow keys move the cursor, and Enter selects or gives an order. N goes to the next unit, and L
    lists all units, cities and events.
  </p>
</div>

<style>
  .board,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
  }
  .board:focus-visible {
    outline: 0;
  }
  .board:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid var(--focus);
    pointer-events: none;
  }
  canvas {
    touch-action: none;
    cursor: pointer;
    -webkit-touch-callout: none;
  }
  .box {
    position: absolute;
    border: 2px solid var(--gold);
    border-radius: 6px;
    background: #ffd54a33;
    box-shadow: 0 0 0 1px #2c2419;
    pointer-events: none;
  }
</style>
