import { mix } from '#core/dice.ts';
import type { Hex } from '#core/grid.ts';
import { Terrain } from '#core/terrain.ts';
import type { Point } from './geometry.ts';
import { at, fill, shape, stroke, type Pen } from './pen.ts';

/** A small drawing, and the spots in a hex where copies of it stand, from back to front. */
interface Feature {
  readonly spots: readonly (readonly [x: number, y: number, scale: number])[];
  /** The share of hexes that have it at all. */
  readonly share: number;
  draw(pen: Pen): void;
}

function solid(outline: string, shade: string, colours: [string, string, string]) {
  return (pen: Pen): void => {
    fill(pen, shape(outline), colours[0]);
    fill(pen, shape(shade), colours[1]);
    stroke(pen, shape(outline), colours[2], 1);
  };
}

const peak = solid('M-20 12L-9-7L-5-4L2-20L20 12', 'M2-20L20 12H4L7 2L1-5Z', [
  '#b9ad98',
  '#857a69',
  '#51473a',
]);

const FEATURES: Partial<Record<number, Feature>> = {
  [Terrain.Sea]: {
    spots: [[0, 0, 1]],
    share: 0.3,
    draw: (pen) =>
      stroke(pen, shape('M-10 0q3.3 4 6.6 0q3.3 4 6.6 0q3.3 4 6.6 0'), '#ffffff66', 1.2),
  },
  [Terrain.Plains]: {
    // prettier-ignore
    spots: [[-10, -6, 1], [9, 11, 0.8]],
    share: 0.55,
    draw: (pen) => stroke(pen, shape('M-3 0l-1.5-3M0 0v-4.5M3 0l1.5-3'), '#7d8c4699', 1),
  },
  [Terrain.Forest]: {
    // prettier-ignore
    spots: [[-8, -14, 0.9], [9, -13, 1], [-17, 1, 0.95], [0, 0, 1.1], [17, 2, 0.9], [-8, 15, 1], [9, 16, 0.95]],
    share: 1,
    draw: solid('M0-11L5-3H3L7.5 5H1V8H-1V5H-7.5L-3-3H-5Z', 'M0-11L5-3H3L7.5 5H0Z', [
      '#6a9552',
      '#4a7642',
      '#33502f',
    ]),
  },
  [Terrain.Hills]: {
    // prettier-ignore
    spots: [[5, -10, 0.95], [-10, 3, 1], [8, 14, 1]],
    share: 1,
    draw: solid('M-14 5Q-7-8 0-8Q7-8 14 5', 'M0-8Q7-8 14 5H4Q6-3 0-8Z', [
      '#d9c588',
      '#b79e62',
      '#7d6a3e',
    ]),
  },
  [Terrain.Mountains]: {
    // prettier-ignore
    spots: [[-7, -5, 1.1], [8, 9, 1]],
    share: 1,
    draw: (pen) => {
      peak(pen);
      fill(pen, shape('M2-19L7.5-9.5L3.5-11L1-7L-2.5-9.5Z'), '#fbf8ef');
    },
  },
};

/** From -1 to 1, and always the same for the same keys: the unevenness of a drawn map. */
export function wobble(a: number, b: number): number {
  return mix(mix(1, a), b) / 2 ** 31 - 1;
}

/** Draws the trees, hills, peaks, grass or waves of one hex. */
export function drawRelief(pen: Pen, terrain: number, hex: Hex, centre: Point): void {
  const feature = FEATURES[terrain];
  if (!feature || Math.abs(wobble(hex, -1)) > feature.share) return;
  feature.spots.forEach(([x, y, scale], spot) => {
    const place = {
      x: centre.x + x + 2.5 * wobble(hex, 2 * spot),
      y: centre.y + y + 2.5 * wobble(hex, 2 * spot + 1),
    };
    at(pen, place, scale, () => feature.draw(pen));
  });
}
