import { memoryOf } from '#core/couriers/view/bureau.ts';
import type { Grid, Hex } from '#core/grid.ts';
import { Terrain } from '#core/terrain.ts';
import type { KnownCity } from '#core/view/knowledge.ts';
import { isVisible, type PlayerView } from '#core/view/view.ts';

/** Territory is only for show: the land this near a city is tinted for the city's owner. */
const TERRITORY_RADIUS = 2;

const TERRAIN_BITS = 0b111;
const FOG_BITS = 0b11000;
const FOG_SHIFT = 3;
const OWNER_SHIFT = 5;

/** How thickly a hex is veiled: not at all in sight, once when remembered, and again as that fades. */
export type Fog = (hex: Hex) => number;
export const NO_FOG: Fog = () => 0;

export function fogIn(
  view: PlayerView,
  isInSight = (hex: Hex): boolean => isVisible(view, hex),
): Fog {
  return (hex) => (isInSight(hex) ? 0 : 1 + memoryOf(view, hex));
}

/** One number a hex, holding all that its ground depends on, so that a change is cheap to notice. */
export function tilesOf(
  grid: Grid,
  terrain: Uint8Array,
  cities: readonly KnownCity[],
  fog: Fog,
): Uint16Array {
  const tiles = new Uint16Array(terrain).map((kind, hex) => kind | (fog(hex) << FOG_SHIFT));
  for (let radius = TERRITORY_RADIUS; radius >= 1; radius--) {
    for (const { hex: city, owner } of cities) {
      if (owner === null && radius > 1) continue;
      for (const hex of grid.within(city, radius)) {
        if (!isLand(tiles[hex])) continue;
        const bits = owner === null ? 0 : (owner + 1) << OWNER_SHIFT;
        tiles[hex] = (tiles[hex] & (TERRAIN_BITS | FOG_BITS)) | bits;
      }
    }
  }
  return tiles;
}

export function terrainOf(tile: number): number {
  return tile & TERRAIN_BITS;
}

export function isLand(tile: number): boolean {
  return terrainOf(tile) !== Terrain.Unknown && terrainOf(tile) !== Terrain.Sea;
}

export function fogOn(tile: number): number {
  return (tile & FOG_BITS) >> FOG_SHIFT;
}

export function ownerOf(tile: number): number | null {
  return tile >> OWNER_SHIFT === 0 ? null : (tile >> OWNER_SHIFT) - 1;
}
