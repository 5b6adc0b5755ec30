import type { Grid, Hex } from '#core/grid.ts';
import { Terrain } from '#core/terrain.ts';
import type { KnownCity } from '#core/view/knowledge.ts';

/** Territory is only for show: the land this near a city is tinted for the city's owner. */
const TERRITORY_RADIUS = 2;

const TERRAIN_BITS = 0b111;
const IN_SIGHT_BIT = 0b1000;
const OWNER_SHIFT = 4;

/** One byte a hex, holding all that its ground depends on, so that a change is cheap to notice. */
export function tilesOf(
  grid: Grid,
  terrain: Uint8Array,
  cities: readonly KnownCity[],
  isInSight: (hex: Hex) => boolean,
): Uint8Array {
  const tiles = terrain.map((kind, hex) => (isInSight(hex) ? kind | IN_SIGHT_BIT : kind));
  for (let radius = TERRITORY_RADIUS; radius >= 1; radius--) {
    for (const { hex: city, owner } of cities) {
      if (owner === null && radius > 1) continue;
      for (const hex of grid.within(city, radius)) {
        if (!isLand(tiles[hex])) continue;
        const bits = owner === null ? 0 : (owner + 1) << OWNER_SHIFT;
        tiles[hex] = (tiles[hex] & (TERRAIN_BITS | IN_SIGHT_BIT)) | bits;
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

export function isTileInSight(tile: number): boolean {
  return (tile & IN_SIGHT_BIT) !== 0;
}

export function ownerOf(tile: number): number | null {
  return tile >> OWNER_SHIFT === 0 ? null : (tile >> OWNER_SHIFT) - 1;
}
