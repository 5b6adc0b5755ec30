import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { pairUp } from '../view/errands.ts';
import type { KnownCity } from '../view/knowledge.ts';
import { Mover } from '../view/mover.ts';
import type { Staff } from './staff.ts';

/** An enemy this near a city could be in it next turn, or the turn after. */
const THREAT_RADIUS = 4;
/** How far a unit will go out of its way for a garrison or a neutral city. */
const GARRISON_MARCH = 4;
const SETTLER_MARCH = 10;

/** Keeps a unit in every city that has an enemy near it. */
export function garrison(staff: Staff): void {
  const { grid, view } = staff.situation;
  const enemies = [...view.knowledge.contacts, ...view.knowledge.ghosts];
  const threatened = view.forces.cities
    .map(({ hex }) => hex)
    .filter((city) => enemies.some(({ hex }) => grid.distance(city, hex) <= THREAT_RADIUS));
  send(staff, threatened, GARRISON_MARCH, (unit, hex) => {
    staff.assign(unit, null, { kind: 'guard', hex });
  });
}

/** Walks into any enemy city that stands empty within a turn's march. */
export function raid(staff: Staff): void {
  const { situation } = staff;
  const open = new Set(enemyCities(staff).map(({ hex }) => hex));
  for (const unit of capturers(staff)) {
    const hex = new Mover(situation, unit).reach().find((hex) => open.has(hex));
    if (hex === undefined) continue;
    open.delete(hex);
    staff.assign(unit, { kind: 'move', hex });
  }
}

export function settle(staff: Staff): void {
  const { cities } = staff.situation.view.knowledge;
  const neutral = cities.filter(({ owner }) => owner === null).map(({ hex }) => hex);
  send(staff, neutral, SETTLER_MARCH, (unit, hex) => {
    staff.assign(unit, { kind: 'move', hex });
  });
}

/** Sends everyone else against the nearest enemy city, or out to find one. */
export function advance(staff: Staff): void {
  const { grid } = staff.situation;
  const targets = enemyCities(staff);
  for (const unit of staff.free) {
    const city = lowest(targets, ({ hex }) => grid.distance(unit.hex, hex));
    staff.assign(unit, null, city ? { kind: 'advance', hex: city.hex } : { kind: 'expand' });
  }
}

/** Finds one free unit for each place, among those no further off than `maxDistance`. */
function send(
  staff: Staff,
  places: Hex[],
  maxDistance: number,
  order: (unit: Unit, place: Hex) => void,
): void {
  const { grid } = staff.situation;
  const units = capturers(staff);
  const postings = new Map<number, Hex>();
  pairUp(grid, units, places, postings);
  for (const unit of units) {
    const place = postings.get(unit.id);
    if (place !== undefined && grid.distance(unit.hex, place) <= maxDistance) order(unit, place);
  }
}

function capturers({ free, situation }: Staff): Unit[] {
  return free.filter(({ type }) => situation.rules.units[type].captures);
}

function enemyCities({ situation: { view } }: Staff): KnownCity[] {
  return view.knowledge.cities.filter(({ owner }) => owner !== null && owner !== view.seat);
}
