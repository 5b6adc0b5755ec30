<script lang="ts">
  import type { MapSize, MapStyle } from '#core/rules/ruleset.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import { EACH_ALONE } from '../../board/livery.ts';
  import { atlasScene, type Scene } from '../../board/scene.ts';
  import { paintThumbnail } from '../../board/thumbnail.ts';
  import { sampleMap } from '../../client/games.ts';
  import { getLook } from '../look.svelte.ts';

  const { size, style, seats }: { size: MapSize; style: MapStyle; seats: number } = $props();

  const WIDTH_PIXELS = 168;
  const STYLES: Record<MapStyle, string> = {
    continents: 'Everyone has a rival within a march.',
    islands: 'Nobody shares a shore. Ships and aircraft matter.',
    pangaea: 'One great land, with fronts on every side.',
  };

  const look = getLook();
  const { width, height, turnLimit, citiesPerSeat, maxSeats } = $derived(
    STANDARD_RULES.sizes[size],
  );
  const players = $derived(Math.min(maxSeats, Math.max(2, seats)));
  const wanted = $derived([size, style, players].join());
  let sample: { of: string; scene: Scene } | undefined = $state.raw();

  // The worker answers in order, so the last to arrive is the last asked for.
  $effect(() => {
    const [of, count] = [wanted, players];
    if (sample?.of === of) return;
    void sampleMap(size, style, count).then((map) => {
      const capitals = map.cities.slice(0, count).map(({ hex }) => [hex]);
      if (of === wanted) sample = { of, scene: atlasScene(map, STANDARD_RULES, capitals) };
    });
  });

  function paint(canvas: HTMLCanvasElement): void {
    const { chart } = look();
    if (sample) paintThumbnail(canvas, sample.scene, { chart, liveries: EACH_ALONE }, WIDTH_PIXELS);
  }
</script>

<figure class="row">
  <div role="img" aria-label="A sample {size} {style} map">
    <canvas style:width="{WIDTH_PIXELS}px" {@attach paint}></canvas>
  </div>
  <figcaption class="grow note">
    {STYLES[style]}
    <strong>
      {width}×{height} hexes, {players * citiesPerSeat} cities, up to {turnLimit} turns.
    </strong>
    Yours will differ.
  </figcaption>
</figure>

<style>
  figure {
    gap: 12px;
  }
  div {
    display: grid;
    align-items: center;
    min-height: 118px;
  }
  canvas {
    border-radius: 9px;
  }
  figcaption {
    font-size: 0.85rem;
    line-height: 1.3;
  }
  strong {
    color: var(--ink);
  }
</style>
