import { Draw, draw } from '../dice.ts';
import { gridOf, type Hex } from '../grid.ts';
import type { MapStyle, SizeRules } from '../rules/ruleset.ts';
import { Terrain } from '../terrain.ts';
import { chooseCapitals } from './capitals.ts';
import { shapeLand } from './land.ts';
import { cityNames } from './names.ts';
import { placeAnchors } from './plates.ts';
import { chooseSites } from './sites.ts';

export interface GameMap {
  readonly width: number;
  readonly height: number;
  readonly terrain: Uint8Array;
  /** The capitals come first, in seat order. */
  readonly cities: readonly { readonly hex: Hex; readonly name: string }[];
}

/** How many hexes may be drawn, over all attempts, before a ruleset's map is given up as impossible. */
const HEX_BUDGET = 1_000_000;

/** Draws land from the seed until some has a fair place for every seat. */
export function generateMap(
  seed: number,
  size: SizeRules,
  style: MapStyle,
  seats: number,
): GameMap {
  const { width, height, citiesPerSeat } = size;
  const grid = gridOf(size);
  for (let attempt = 0; attempt * grid.size < HEX_BUDGET; attempt++) {
    const mapSeed = draw(seed, Draw.Map, attempt);
    const anchors = placeAnchors(mapSeed, grid, style, seats);
    const land = shapeLand(mapSeed, grid, style, anchors);
    const homes = anchors.filter(({ kind }) => kind === 'home');
    // More seats are harder to match, and after many tries a little less will do.
    const capitals = chooseCapitals(mapSeed, grid, land, homes, 10 * seats + 2 * attempt);
    const sites = capitals && chooseSites(mapSeed, grid, land, capitals, citiesPerSeat);
    if (!sites) continue;
    const { terrain } = land;
    for (const hex of sites) terrain[hex] = Terrain.City;
    const names = cityNames(seed, sites.length);
    const cities = sites.map((hex, index) => ({ hex, name: names[index] }));
    return { width, height, terrain, cities };
  }
  throw new Error(`A ${width}×${height} map has no room for ${seats * citiesPerSeat} cities.`);
}
