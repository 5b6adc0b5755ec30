import type { Unit } from '../forces.ts';
import type { Grid, Hex } from '../grid.ts';
import { hexOf, type Fallback } from '../orders/order.ts';
import { lowest } from '../pick.ts';
import type { Domain } from '../rules/ruleset.ts';
import { isGround, Terrain } from '../terrain.ts';
import type { Situation } from './situation.ts';

/** Where each unit whose Posture names no place is bound this turn, by unit id. */
export type Errands = ReadonlyMap<number, Hex>;

/** Lookouts are kept this far apart, so that explorers fan out. */
const LOOKOUT_SPACING = 2;
/** With an enemy this near a city, a unit that has no orders stays to hold it. */
const THREAT_RADIUS = 3;

/**
 * Shares out neutral cities and the edge of the known world, one unit to each. It is done once, for
 * the whole seat, so that the board can show it and two units never make the same trip.
 */
export function assignErrands(situation: Situation): Errands {
  const { grid, rules, view } = situation;
  const { units } = view.forces;
  const errands = new Map<number, Hex>();
  const free = units.filter(({ task, withdrawing }) => !task && !withdrawing);
  const under = (kind: Fallback): Unit[] =>
    free.filter((unit) => situation.postureOf(unit) === kind);
  const send = (willing: Unit[], places: () => Hex[]): void => {
    const unsent = willing.filter(({ id }) => !errands.has(id));
    if (unsent.length === 0) return;
    const taken = new Set(errands.values());
    pairUp(
      grid,
      unsent,
      places().filter((hex) => !taken.has(hex)),
      errands,
    );
  };
  const captures = ({ type }: Unit): boolean => rules.units[type].captures;
  const of = (domain: Domain, units: Unit[]): Unit[] =>
    units.filter(({ type }) => rules.units[type].domain === domain);
  const expanders = under('expand');
  const attackers = under('advance').filter(({ posture }) => !posture);
  const settlers = [...expanders, ...attackers].filter(captures);

  for (const city of threatenedCities(situation)) {
    const guard = lowest(settlers, (unit) => {
      const distance = grid.distance(unit.hex, city);
      const isNear = distance <= rules.units[unit.type].move;
      return isNear && !unit.posture && !errands.has(unit.id) ? distance : Infinity;
    });
    if (guard) errands.set(guard.id, city);
  }
  send(settlers, () => unclaimedCities(situation));
  for (const unit of attackers.filter(({ id }) => !errands.has(id))) {
    const city = nearestEnemyCity(situation, unit.hex);
    if (city !== undefined) errands.set(unit.id, city);
  }
  // Expanding is not raiding: it does not march through an enemy's lines to see what is behind them.
  send(expanders.filter(captures), () =>
    lookouts(situation, isGround).filter((hex) => isOurSide(situation, hex)),
  );
  // Those with no enemy yet to attack go and look for one, by sea if there is no more land to see.
  const explorers = [...under('explore'), ...attackers];
  send(of('land', explorers), () => lookouts(situation, isGround));
  send(
    [...of('sea', [...expanders, ...explorers]), ...of('land', explorers)].sort(
      (a, b) => a.id - b.id,
    ),
    () => lookouts(situation, (terrain) => terrain === Terrain.Sea),
  );
  return errands;
}

export function nearestEnemyCity(situation: Situation, from: Hex): Hex | undefined {
  return lowest(situation.cities.values(), ({ hex, owner }) =>
    owner === null || !situation.isAtWarWith(owner) ? Infinity : situation.grid.distance(from, hex),
  )?.hex;
}

/** Whether a hex is nearer to one of the seat's cities than to any enemy's that it knows of. */
function isOurSide(situation: Situation, hex: Hex): boolean {
  const { grid, view } = situation;
  const theirs = nearestEnemyCity(situation, hex);
  return (
    theirs === undefined ||
    view.forces.cities.some((city) => grid.distance(city.hex, hex) <= grid.distance(theirs, hex))
  );
}

/** Gives each unit the nearest place still free. Those nearest to a place choose first. */
function pairUp(
  grid: Grid,
  units: readonly Unit[],
  places: readonly Hex[],
  pairs: Map<number, Hex>,
): void {
  const free = [...places];
  const nearest = (unit: Unit): Hex | undefined =>
    lowest(free, (place) => grid.distance(unit.hex, place));
  const queue = units
    .map((unit) => ({ unit, gap: grid.distance(unit.hex, nearest(unit) ?? unit.hex) }))
    .sort((a, b) => a.gap - b.gap);
  for (const { unit } of queue) {
    const place = nearest(unit);
    if (place === undefined) return;
    pairs.set(unit.id, place);
    free.splice(free.indexOf(place), 1);
  }
}

/** The seat's cities that have an enemy near, and nobody with orders to stay. */
function threatenedCities({ grid, view, unitAt, enemyAt }: Situation): Hex[] {
  return view.forces.cities
    .map(({ hex }) => hex)
    .filter(
      (city) =>
        unitAt[city]?.posture?.kind !== 'guard' &&
        grid.within(city, THREAT_RADIUS).some((hex) => enemyAt[hex]?.domain === 'land'),
    );
}

function unclaimedCities({ cities, rules, view }: Situation): Hex[] {
  const claimed = new Set<Hex>();
  for (const { type, task, posture } of view.forces.units) {
    const hex = hexOf(task ?? posture);
    if (hex !== undefined && rules.units[type].captures) claimed.add(hex);
  }
  return [...cities.values()]
    .filter(({ hex, owner }) => owner === null && !claimed.has(hex))
    .map(({ hex }) => hex);
}

/** Known hexes of some kind beside the unknown. */
export function lookouts(situation: Situation, suits: (terrain: number) => boolean): Hex[] {
  const { grid, terrain } = situation;
  const covered = new Uint8Array(grid.size);
  const isUnknown = (hex: Hex): boolean => situation.isUnexplored(hex);
  const found: Hex[] = [];
  for (let hex = 0; hex < grid.size; hex++) {
    if (covered[hex] || !suits(terrain[hex]) || !grid.neighbours(hex).some(isUnknown)) continue;
    found.push(hex);
    for (const near of grid.within(hex, LOOKOUT_SPACING)) covered[near] = 1;
  }
  return found;
}
