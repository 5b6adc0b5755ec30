<script lang="ts">
  import type { Director } from './director.svelte.ts';
  import { boundsOf } from './geometry.ts';
  import type { Look } from './livery.ts';
  import type { Scene } from './scene.ts';
  import { paintThumbnail } from './thumbnail.ts';

  interface Props {
    scene: Scene;
    look: Look;
    director: Director;
  }

  const { scene, look, director }: Props = $props();
  const { left, top, right, bottom } = $derived(boundsOf(scene.grid));
  const visible = $derived(director.visible ?? boundsOf(scene.grid));
  let [width, height] = $state([0, 0]);

  const across = (x: number): number => Math.max(0, (100 * x) / (right - left));
  const down = (y: number): number => Math.max(0, (100 * y) / (bottom - top));

  function steer({ buttons, offsetX, offsetY }: PointerEvent): void {
    if (buttons === 0) return;
    const x = left + (offsetX / width) * (right - left);
    const y = top + (offsetY / height) * (bottom - top);
    director.byHand((camera) => camera.jumpTo({ centre: { x, y }, zoom: camera.zoom }));
  }
</script>

<!-- The keyboard has the map's own cursor, and the list, for getting about. -->
<div
  class="minimap"
  role="img"
  aria-label="Minimap"
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <canvas
    style:aspect-ratio="{right - left} / {bottom - top}"
    {@attach (canvas: HTMLCanvasElement) => paintThumbnail(canvas, scene, look, width)}
    onpointermove={steer}
    onpointerdown={(event) => {
      event.currentTarget.setPointerCapture(event.pointerId);
      steer(event);
    }}
  ></canvas>
  <div
    style:left="{across(visible.left - left)}%"
    style:right="{across(right - visible.right)}%"
    style:top="{down(visible.top - top)}%"
    style:bottom="{down(bottom - visible.bottom)}%"
  ></div>
</div>

<style>
  .minimap {
    position: relative;
    overflow: hidden;
    border: 2px solid var(--night);
    border-radius: 9px;
    box-shadow:
      0 0 0 1px #ffffff55,
      var(--shadow);
  }
  canvas {
    display: block;
    width: 100%;
    touch-action: none;
    cursor: pointer;
  }
  .minimap div {
    position: absolute;
    border: 1.5px solid #fff;
    border-radius: 3px;
    box-shadow:
      0 0 0 1px #2c2419aa,
      0 0 0 300px #22303a30;
    pointer-events: none;
  }
</style>
