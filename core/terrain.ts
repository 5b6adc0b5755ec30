import type { Grid, Hex } from './grid.ts';

/** What a hex is. `Unknown` occurs only in what a seat knows, never on the true map. */
export const Terrain = {
  Unknown: 0,
  Sea: 1,
  Plains: 2,
  Forest: 3,
  Hills: 4,
  Mountains: 5,
  City: 6,
} as const;

/** Whether a land unit can stand there. */
export function isGround(terrain: number): boolean {
  return terrain === Terrain.Plains || givesCover(terrain);
}

export function isRough(terrain: number): boolean {
  return terrain === Terrain.Forest || terrain === Terrain.Hills;
}

export function givesCover(terrain: number): boolean {
  return isRough(terrain) || terrain === Terrain.City;
}

export function isPort(grid: Grid, terrain: Uint8Array, city: Hex): boolean {
  return grid.neighbours(city).some((hex) => terrain[hex] === Terrain.Sea);
}
