import { mix } from '../dice.ts';
import type { Grid, Hex } from '../grid.ts';
import { lowest, range } from '../pick.ts';
import type { MapStyle } from '../rules/ruleset.ts';
import { isGround, Terrain } from '../terrain.ts';
import { noise, NOISE_MAX } from './noise.ts';
import { gap, HEX_HEIGHT, HEX_WIDTH, type Anchor } from './plates.ts';
import { regions } from './walking.ts';

const LAND_PERCENT: Record<MapStyle, number> = { pangaea: 58, continents: 52, islands: 45 };
/** The least width of the sea between two plates, on the lattice. */
const STRAIT = 14;
const MOUNTAIN_PERCENT = 5;
const HILL_PERCENT = 11;
const FOREST_PERCENT = 22;
const SMALLEST_ISLE = 3;

export interface Land {
  readonly terrain: Uint8Array;
  /** For each hex, the anchor whose stretch it is in. */
  readonly anchors: readonly Anchor[];
}

/** Raises like amounts of land round like anchors, in one sea that reaches every coast. */
export function shapeLand(seed: number, grid: Grid, style: MapStyle, anchors: Anchor[]): Land {
  const sample = (layer: number, hex: Hex, hexesAcross: number): number =>
    noise(
      mix(seed, layer),
      latticeX(grid, hex),
      grid.row(hex) * HEX_HEIGHT,
      hexesAcross * HEX_WIDTH,
    );
  const bay = Math.max(4, Math.floor(grid.width / 6));
  const bearings = range(grid.size).map((hex) => {
    // Bent by noise, so that straits wind.
    const bend = (layer: number): number =>
      ((sample(layer, hex, bay + 2) - NOISE_MAX / 2) * bay) >> 7;
    return locate(anchors, {
      x: latticeX(grid, hex) + bend(4),
      y: grid.row(hex) * HEX_HEIGHT + bend(5),
    });
  });

  const terrain = new Uint8Array(grid.size).fill(Terrain.Sea);
  const raise = (hexes: Hex[], count: number, score: (hex: Hex) => number, to: number): void => {
    const ranked = hexes.map((hex) => ({ hex, score: score(hex) }));
    ranked.sort((a, b) => b.score - a.score);
    for (const { hex } of ranked.slice(0, Math.floor(count))) terrain[hex] = to;
  };
  const height = (hex: Hex): number => {
    const offshore = Math.min(
      bearings[hex].toStrait >> 1,
      toRim(grid, hex) * HEX_WIDTH,
      bay * HEX_WIDTH,
    );
    return sample(0, hex, bay) + Math.floor((offshore * 90) / bay);
  };
  const shares = anchors.reduce((sum, { share }) => sum + share, 0);
  // The sea round the edge is of uneven width, so that no coast follows the frame.
  const isInside = (hex: Hex): boolean =>
    toRim(grid, hex) * NOISE_MAX > (sample(6, hex, 4) * bay * 3) >> 2;
  const raisable = range(grid.size).filter(
    (hex) => isInside(hex) && bearings[hex].toStrait >= STRAIT,
  );
  for (const anchor of anchors) {
    const stretch = raisable.filter((hex) => bearings[hex].anchor === anchor);
    const count = (grid.size * LAND_PERCENT[style] * anchor.share) / (100 * shares);
    raise(stretch, count, height, Terrain.Plains);
  }
  const fill = (hexes: Hex[], to: number): void => hexes.forEach((hex) => (terrain[hex] = to));
  const stretchesOf = (test: (terrain: number) => boolean): Hex[][] =>
    regions(grid, (hex) => test(terrain[hex]));
  fill(
    stretchesOf(isGround)
      .filter(({ length }) => length < SMALLEST_ISLE)
      .flat(),
    Terrain.Sea,
  );
  const lakes = stretchesOf((kind) => kind === Terrain.Sea).filter((sea) => !sea.includes(0));
  fill(lakes.flat(), Terrain.Plains);

  // A crest follows the middle contour of the noise, which makes ranges long and thin.
  const crest = (hex: Hex): number =>
    sample(1, hex, 3) - 6 * Math.abs(sample(2, hex, 8) - NOISE_MAX / 2);
  for (const anchor of anchors) {
    const land = range(grid.size).filter(
      (hex) => bearings[hex].anchor === anchor && isGround(terrain[hex]),
    );
    const cover = (percent: number, score: (hex: Hex) => number, to: number): void => {
      const plains = land.filter((hex) => terrain[hex] === Terrain.Plains);
      raise(plains, (land.length * percent) / 100, score, to);
    };
    cover(MOUNTAIN_PERCENT, crest, Terrain.Mountains);
    cover(HILL_PERCENT, crest, Terrain.Hills);
    cover(FOREST_PERCENT, (hex) => sample(3, hex, 4), Terrain.Forest);
  }
  const [, ...walledIn] = stretchesOf((kind) => kind !== Terrain.Mountains);
  fill(walledIn.flat(), Terrain.Mountains);
  return { terrain, anchors: bearings.map(({ anchor }) => anchor) };
}

function latticeX(grid: Grid, hex: Hex): number {
  return grid.column(hex) * HEX_WIDTH + ((grid.row(hex) % 2) * HEX_WIDTH) / 2;
}

function toRim(grid: Grid, hex: Hex): number {
  const [column, row] = [grid.column(hex), grid.row(hex)];
  return Math.min(column, row, grid.width - 1 - column, grid.height - 1 - row);
}

/** The anchor nearest to a point, and how much further off the nearest on another plate is. */
function locate(
  anchors: Anchor[],
  point: Pick<Anchor, 'x' | 'y'>,
): { anchor: Anchor; toStrait: number } {
  const distance = (to: Anchor): number => gap(to, point);
  const anchor = lowest(anchors, distance) ?? anchors[0];
  const foreign = anchors.filter(({ plate }) => plate !== anchor.plate).map(distance);
  return { anchor, toStrait: Math.min(0x7fff, ...foreign) - distance(anchor) };
}
