import type { Unit } from '../forces.ts';
import type { Grid, Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { isGround, Terrain } from '../terrain.ts';
import type { Situation } from './situation.ts';

/** Where each exploring or expanding unit is bound this turn, by unit id. */
export type Errands = ReadonlyMap<number, Hex>;

/** Lookouts are kept this far apart, so that explorers fan out. */
const LOOKOUT_SPACING = 2;

/**
 * Shares out neutral cities and the edge of the known world, one unit to each. It is done once, for
 * the whole seat, so that the board can show it and two units never make the same trip.
 */
export function assignErrands(situation: Situation): Errands {
  const { grid, rules, view } = situation;
  const { units, fallback } = view.forces;
  const postureOf = (unit: Unit): string => unit.posture?.kind ?? fallback;
  const roaming = units.filter((unit) => {
    if (unit.task || unit.withdrawing) return false;
    if (postureOf(unit) === 'expand') return rules.units[unit.type].captures;
    return postureOf(unit) === 'explore';
  });
  const errands = new Map<number, Hex>();
  if (roaming.length === 0) return errands;

  const settlers = roaming.filter((unit) => postureOf(unit) === 'expand');
  pairUp(grid, settlers, unclaimedCities(situation), errands);
  const explorers = roaming.filter(({ id }) => !errands.has(id));
  if (explorers.length > 0) pairUp(grid, explorers, lookouts(situation), errands);
  return errands;
}

/** Gives each unit the nearest place still free. Those nearest to a place choose first. */
export function pairUp(
  grid: Grid,
  units: readonly Unit[],
  places: readonly Hex[],
  pairs: Map<number, Hex>,
): void {
  const free = new Set(places);
  const nearest = (unit: Unit): Hex | undefined =>
    lowest(free, (place) => grid.distance(unit.hex, place));
  const queue = units
    .map((unit) => ({ unit, gap: grid.distance(unit.hex, nearest(unit) ?? unit.hex) }))
    .sort((a, b) => a.gap - b.gap);
  for (const { unit } of queue) {
    const place = nearest(unit);
    if (place === undefined) return;
    pairs.set(unit.id, place);
    free.delete(place);
  }
}

function unclaimedCities({ cities, rules, view }: Situation): Hex[] {
  const claimed = new Set<Hex>();
  for (const { type, task, posture } of view.forces.units) {
    const aim = task ?? posture;
    if (aim && 'hex' in aim && rules.units[type].captures) claimed.add(aim.hex);
  }
  return [...cities.values()]
    .filter(({ hex, owner }) => owner === null && !claimed.has(hex))
    .map(({ hex }) => hex);
}

/** Known ground beside the unknown. */
function lookouts({ grid, terrain }: Situation): Hex[] {
  const covered = new Uint8Array(grid.size);
  const isUnknown = (hex: Hex): boolean => terrain[hex] === Terrain.Unknown;
  const found: Hex[] = [];
  for (let hex = 0; hex < grid.size; hex++) {
    if (covered[hex] || !isGround(terrain[hex]) || !grid.neighbours(hex).some(isUnknown)) continue;
    found.push(hex);
    for (const near of grid.within(hex, LOOKOUT_SPACING)) covered[near] = 1;
  }
  return found;
}
