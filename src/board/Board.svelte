<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { prefersReducedMotion } from 'svelte/motion';
  import type { Hex } from '#core/grid.ts';
  import { Camera } from './camera.ts';
  import { boundsOf, boxAround, centreOf, HEX_WIDTH, hexAt, type Point } from './geometry.ts';
  import { watchGestures } from './gestures.ts';
  import { commandFor } from './keys.ts';
  import type { Marks } from './marks.ts';
  import { LABEL_FONT } from './palette.ts';
  import { Renderer } from './renderer.ts';
  import type { Scene } from './scene.ts';

  interface Props {
    scene: Scene;
    marks: Marks;
    /** The hexes to have on screen at first. */
    home: readonly Hex[];
    onTap: (hex: Hex | undefined) => void;
    onCursor: (hex: Hex) => void;
  }

  const { scene, marks, home, onTap, onCursor }: Props = $props();

  const grid = untrack(() => scene.grid);
  const camera = new Camera(boundsOf(grid));
  let canvas: HTMLCanvasElement;
  let renderer: Renderer | undefined = $state.raw();

  let leftAt: Point | undefined;

  function moveTo(point: Point): void {
    if (prefersReducedMotion.current) camera.jumpTo(point);
    else camera.glideTo(point);
    renderer?.redraw();
  }

  export function centreOn(hex: Hex): void {
    moveTo(centreOf(grid, hex));
  }

  /** Moves the camera only if it has to. */
  export function bringIntoView(hex: Hex): void {
    if (camera.shows(centreOf(grid, hex))) return;
    leftAt ??= camera.centre;
    centreOn(hex);
  }

  export function goBack(): void {
    if (leftAt) moveTo(leftAt);
    leftAt = undefined;
  }

  /** Lifts a hex clear of a panel that has risen over it, or over the hexes next to it. */
  export function uncover(hex: Hex, panel: DOMRect): void {
    const { left, top } = canvas.getBoundingClientRect();
    const corner = camera.toMap({ x: panel.left - left, y: panel.top - top });
    const { x, y } = centreOf(grid, hex);
    if (x > corner.x - HEX_WIDTH && y > corner.y - HEX_WIDTH) centreOn(hex);
  }

  function onkeydown(event: KeyboardEvent): void {
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    const cursor = marks.cursor ?? hexAt(grid, camera.centre) ?? 0;
    if (command.kind === 'tap') {
      onTap(cursor);
    } else if (command.kind === 'zoom') {
      camera.zoomBy(command.factor);
      renderer?.redraw();
    } else {
      const next =
        grid.at(grid.column(cursor) + command.across, grid.row(cursor) + command.down) ?? cursor;
      onCursor(next);
      if (!camera.shows(centreOf(grid, next))) centreOn(next);
    }
  }

  function measure(): void {
    camera.width = canvas.clientWidth;
    camera.height = canvas.clientHeight;
    renderer?.redraw();
  }

  onMount(() => {
    renderer = new Renderer(canvas, camera);
    measure();
    const points = home.map((hex) => centreOf(grid, hex));
    camera.frame(points.length > 0 ? boxAround(points, 3 * HEX_WIDTH) : boundsOf(grid));
    void document.fonts.load(`700 1em ${LABEL_FONT}`).finally(measure);
    return watchGestures(canvas, {
      onTap: (point) => onTap(hexAt(grid, camera.toMap(point))),
      onDrag: (from, to, factor) => {
        leftAt = undefined;
        camera.drag(from, to, factor);
        renderer?.redraw();
      },
    });
  });

  $effect(() => renderer?.show(scene, marks));
</script>

<svelte:window onresize={measure} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (an application is interactive) -->
<div role="application" aria-label="Map" aria-describedby="map-keys" tabindex="0" {onkeydown}>
  <canvas bind:this={canvas} aria-hidden="true"></canvas>
  <p id="map-keys" class="unseen">
    Arrow keys move the cursor, Enter selects or gives an order, N goes to the next unit, and plus
    and minus zoom.
  </p>
</div>

<style>
  div,
  canvas {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  div:focus-visible {
    outline: 0;
  }
  div:focus-visible::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 3px solid #2f7fd4;
    pointer-events: none;
  }
  canvas {
    touch-action: none;
    cursor: pointer;
  }
</style>
