import { mix } from '../dice.ts';
import type { Grid, Hex } from '../grid.ts';
import { range } from '../pick.ts';
import { isGround, Terrain } from '../terrain.ts';
import { noise, NOISE_MAX } from './noise.ts';
import { regions } from './walking.ts';

const LAND_PERCENT = 60;
const MOUNTAIN_PERCENT = 6;
const HILL_PERCENT = 12;
const FOREST_PERCENT = 24;

/** Noise is sampled on a square lattice, with a hex this many points wide and this many high. */
const HEX_WIDTH = 8;
const HEX_HEIGHT = 7;

/** One continent, with sea all round it and every hex of its ground in reach of every other. */
export function shapeLand(seed: number, grid: Grid): Uint8Array {
  const sample = (layer: number, hex: Hex, hexesAcross: number): number => {
    const x = grid.column(hex) * HEX_WIDTH + ((grid.row(hex) % 2) * HEX_WIDTH) / 2;
    return noise(mix(seed, layer), x, grid.row(hex) * HEX_HEIGHT, hexesAcross * HEX_WIDTH);
  };
  const bay = Math.max(5, grid.width >> 2);
  const height = (hex: Hex): number => sample(0, hex, bay) - shelving(grid, hex);
  // A crest follows the middle contour of the noise, which makes ranges long and thin.
  const crest = (hex: Hex): number =>
    sample(1, hex, 3) - 6 * Math.abs(sample(2, hex, 8) - NOISE_MAX / 2);

  const terrain = new Uint8Array(grid.size).fill(Terrain.Sea);
  const raise = (hexes: Hex[], count: number, score: (hex: Hex) => number, to: number): Hex[] => {
    const ranked = hexes.map((hex) => ({ hex, score: score(hex) }));
    ranked.sort((a, b) => b.score - a.score);
    const raised = ranked.slice(0, Math.floor(count)).map(({ hex }) => hex);
    for (const hex of raised) terrain[hex] = to;
    return raised;
  };
  const inland = range(grid.size).filter((hex) => grid.neighbours(hex).length === 6);
  const land = raise(inland, (grid.size * LAND_PERCENT) / 100, height, Terrain.Plains);
  const cover = (percent: number, score: (hex: Hex) => number, to: number): void => {
    const plains = land.filter((hex) => terrain[hex] === Terrain.Plains);
    raise(plains, (land.length * percent) / 100, score, to);
  };
  cover(MOUNTAIN_PERCENT, crest, Terrain.Mountains);
  cover(HILL_PERCENT, crest, Terrain.Hills);
  cover(FOREST_PERCENT, (hex) => sample(3, hex, 4), Terrain.Forest);

  const [, ...cutOff] = regions(grid, (hex) => isGround(terrain[hex]));
  for (const hex of cutOff.flat()) terrain[hex] = Terrain.Sea;
  return terrain;
}

/** How far the ground falls away towards the edge of the map. */
function shelving(grid: Grid, hex: Hex): number {
  const outward = (at: number, length: number): number =>
    Math.floor((100 * Math.abs(2 * at + 1 - length)) / length);
  const x = outward(grid.column(hex), grid.width);
  const y = outward(grid.row(hex), grid.height);
  return Math.floor((x * x * x + y * y * y) / 2400);
}
