import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { givesCover, Terrain } from '../terrain.ts';
import { Mover } from '../view/mover.ts';
import { isVisible } from '../view/view.ts';
import { powerOf } from './intel.ts';
import type { Staff } from './staff.ts';

/** How much power a wave brings for each point that it expects to meet. */
const ODDS = 1.5;
/** The power that a city out of sight is supposed to have. */
const UNSEEN_DEFENCE = 2;
/** A wave's first units wait this many turns short of the city, if its last are well behind. */
const STAGING_TURNS = 2;
const SLACK_TURNS = 1;
/** No second wave is launched that would take longer than this. */
const HORIZON_TURNS = 7;
/** In choosing a city, each point of defence or of missing power counts as this much of a turn. */
const TURNS_PER_POWER = 0.25;
/** And each city that its owner holds as this much, so that the weak are finished first. */
const TURNS_PER_CITY = 0.1;

/** The units that it would take to carry a city, and the turn by which the last could be there. */
interface Wave {
  readonly city: Hex;
  readonly units: readonly Unit[];
  readonly turns: number;
  readonly difficulty: number;
}

/** Sends each unit at the nearest enemy city, in whatever order they happen to arrive. */
export function straggle(staff: Staff): void {
  const { intel } = staff;
  for (const unit of staff.free('land')) {
    const city = lowest(intel.enemyCities, ({ hex }) => intel.turnsTo(unit, hex));
    staff.setPosture(unit, city ? { kind: 'advance', hex: city.hex } : { kind: 'explore' });
  }
}

/** Launches waves at the cities that would fall soonest. Those who would arrive early wait. */
export function massAndAttack(staff: Staff): void {
  const { intel } = staff;
  let army = staff.free('land');
  const prospects = intel.enemyCities.map(({ hex }) => waveAgainst(staff, hex, army));
  prospects.sort((a, b) => a.difficulty - b.difficulty);

  const launched: Hex[] = [];
  for (const { city } of prospects) {
    const wave = waveAgainst(staff, city, army);
    if (launched.length > 0 && wave.turns > HORIZON_TURNS) continue;
    launched.push(city);
    for (const unit of wave.units) {
      const turns = intel.turnsTo(unit, city);
      const isEarly = turns <= STAGING_TURNS && turns < wave.turns - SLACK_TURNS;
      const post = isEarly ? waitingPlace(staff, unit) : undefined;
      staff.setPosture(
        unit,
        post === undefined ? { kind: 'advance', hex: city } : { kind: 'guard', hex: post },
      );
    }
    army = staff.free('land');
  }
  for (const unit of army) {
    const hex = lowest(launched, (city) => intel.turnsTo(unit, city));
    if (hex !== undefined) staff.setPosture(unit, { kind: 'advance', hex });
  }
}

function waveAgainst({ situation, intel }: Staff, city: Hex, army: readonly Unit[]): Wave {
  const { rules, view } = situation;
  const defence = intel.enemyPowerNear(city, 1) + (isVisible(view, city) ? 0 : UNSEEN_DEFENCE);
  const byArrival = army
    .map((unit) => ({ unit, turns: intel.turnsTo(unit, city) }))
    .sort((a, b) => a.turns - b.turns);

  const units: Unit[] = [];
  let [needed, arrival, canCapture] = [defence * ODDS, 0, false];
  for (const { unit, turns } of byArrival) {
    if (needed <= 0 && canCapture) break;
    units.push(unit);
    needed -= powerOf(rules, unit);
    canCapture ||= rules.units[unit.type].captures;
    arrival = turns;
  }
  const turns = arrival + Math.max(0, needed) * TURNS_PER_POWER + (canCapture ? 0 : HORIZON_TURNS);
  const { cities } = view.standings[situation.cities.get(city)?.owner ?? view.seat];
  return {
    city,
    units,
    turns,
    difficulty: turns + defence * TURNS_PER_POWER + cities * TURNS_PER_CITY,
  };
}

/** Cover within a step, if there is any. A convoy has nowhere safe to wait. */
function waitingPlace({ situation }: Staff, unit: Unit): Hex | undefined {
  const { terrain } = situation;
  if (terrain[unit.hex] === Terrain.Sea) return undefined;
  if (unit.dugIn) return unit.hex;
  return new Mover(situation, unit).reach(1).find((hex) => givesCover(terrain[hex])) ?? unit.hex;
}
