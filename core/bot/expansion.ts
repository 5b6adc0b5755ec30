import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { isGround, Terrain } from '../terrain.ts';
import { lookouts } from '../view/errands.ts';
import { Mover } from '../view/mover.ts';
import type { Staff } from './staff.ts';

/** The longest trip, in turns, that is worth making for a neutral city or a look round. */
const LONGEST_TRIP = 6;
/** One scout is kept out for every so many cities that a seat can expect. */
const CITIES_PER_SCOUT = 6;

/** Walks the weakest unit that can into each foreign city that stands empty. Returns those cities. */
export function raid(staff: Staff): Set<Hex> {
  const { situation, intel } = staff;
  const claimed = new Set<Hex>();
  for (const { hex } of [...intel.enemyCities, ...intel.neutralCities]) {
    if (situation.enemyAt[hex]) continue;
    const raider = lowest(staff.capturers(), (unit) => {
      const mover = new Mover(situation, unit);
      const reaches =
        situation.grid.distance(unit.hex, hex) <= mover.points && mover.reach().includes(hex);
      return reaches ? unit.hitPoints : Infinity;
    });
    if (!raider) continue;
    staff.setTask(raider, { kind: 'move', hex });
    claimed.add(hex);
  }
  return claimed;
}

/** Sends one unit to each neutral city that is not yet claimed, the shortest trips first. */
export function settle(staff: Staff, claimed: ReadonlySet<Hex>): void {
  const { intel } = staff;
  const capturers = new Set(staff.capturers());
  const open = new Set(
    intel.neutralCities.map(({ hex }) => hex).filter((hex) => !claimed.has(hex)),
  );
  const trips = [...open]
    .flatMap((hex) =>
      [...capturers].map((unit) => ({ unit, hex, turns: intel.turnsTo(unit, hex) })),
    )
    .filter(({ turns }) => turns <= LONGEST_TRIP)
    .sort((a, b) => a.turns - b.turns);
  for (const { unit, hex } of trips) {
    if (!open.has(hex) || !capturers.has(unit)) continue;
    open.delete(hex);
    capturers.delete(unit);
    staff.setTask(unit, { kind: 'move', hex });
  }
}

/**
 * Keeps a scout or two out while the standings show neutral cities that have not been found, and
 * many while no enemy city has.
 */
export function scout(staff: Staff): void {
  const { situation, intel } = staff;
  const { standings, cityCount } = situation.view;
  const owned = standings.reduce((sum, { cities }) => sum + cities, 0);
  const isBlind = intel.enemyCities.length === 0;
  if (!isBlind && owned + intel.neutralCities.length >= cityCount) return;

  const ground = lookouts(situation, isGround);
  const posts =
    isBlind && ground.length === 0 ? lookouts(situation, (kind) => kind === Terrain.Sea) : ground;
  const wanted = Math.max(
    isBlind ? ground.length : 0,
    Math.ceil(cityCount / standings.length / CITIES_PER_SCOUT),
  );
  const scouts = staff
    .capturers()
    .map((unit) => ({ unit, turns: Math.min(...posts.map((post) => intel.turnsTo(unit, post))) }))
    .filter(({ turns }) => turns <= LONGEST_TRIP)
    .sort((a, b) => a.turns - b.turns);
  for (const { unit } of scouts.slice(0, wanted)) staff.setPosture(unit, { kind: 'explore' });
}

/** Leaves it all to the expand Posture, for as long as there is anything neutral or unknown. */
export function wander(staff: Staff): void {
  const { enemyCities, neutralCities } = staff.intel;
  if (enemyCities.length > 0 && neutralCities.length === 0) return;
  for (const unit of staff.capturers()) staff.setPosture(unit, { kind: 'expand' });
}
