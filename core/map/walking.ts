import type { Grid, Hex } from '../grid.ts';

export const UNREACHABLE = 0x7fff;

/** The steps from a hex to every other, over hexes that are open. */
export function stepsFrom(grid: Grid, start: Hex, isOpen: (hex: Hex) => boolean): Int16Array {
  const steps = new Int16Array(grid.size).fill(UNREACHABLE);
  steps[start] = 0;
  const queue = [start];
  for (const hex of queue) {
    for (const next of grid.neighbours(hex)) {
      if (steps[next] !== UNREACHABLE || !isOpen(next)) continue;
      steps[next] = steps[hex] + 1;
      queue.push(next);
    }
  }
  return steps;
}

/** The separate stretches of open hexes, largest first. */
export function regions(grid: Grid, isOpen: (hex: Hex) => boolean): Hex[][] {
  const found: Hex[][] = [];
  const taken = new Uint8Array(grid.size);
  for (let start = 0; start < grid.size; start++) {
    if (taken[start] || !isOpen(start)) continue;
    const region = [start];
    taken[start] = 1;
    for (const hex of region) {
      for (const next of grid.neighbours(hex)) {
        if (taken[next] || !isOpen(next)) continue;
        taken[next] = 1;
        region.push(next);
      }
    }
    found.push(region);
  }
  return found.sort((a, b) => b.length - a.length);
}
