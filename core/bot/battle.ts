import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import type { UnitType } from '../rules/ruleset.ts';
import { Terrain } from '../terrain.ts';
import { presume } from '../view/combat.ts';
import { initiativeOf } from '../view/initiative.ts';
import type { Contact } from '../view/knowledge.ts';
import { strikesOpenTo } from '../view/mission.ts';
import { Mover } from '../view/mover.ts';
import {
  attackFrom,
  attackOn,
  attacksFrom,
  firingPositions,
  type Attack,
} from '../view/targets.ts';
import type { Staff } from './staff.ts';

/** What things are worth to a bot, in turns of production. */
const WORTH = {
  /** A factor: a blow that lands before its victim acts also blunts the victim's own. */
  firstBlow: 1.5,
  /** A factor: wounds count for less than those dealt, since winners get to mend. */
  ownWounds: 0.7,
  garrison: 0.3,
  city: 1,
  intruder: 2,
  /** The cost of leaving a city with another raider in reach of it. */
  openGate: 2,
  leastGain: 0.4,
};

/** A unit that could attack this turn. An aircraft has no mover. */
interface Attacker {
  readonly unit: Unit;
  readonly mover?: Mover;
  readonly positions: readonly Hex[];
}

/** Several attacks on one enemy, and what they stand to gain, in turns of production. */
interface Assault {
  readonly target: Contact;
  readonly blows: readonly { unit: Unit; from: Hex }[];
  readonly gain: number;
  readonly kills: boolean;
}

/**
 * Plans the best assault, then the best with the units that are left, and so on. Blows are counted
 * in the order of Initiative, so guns and aircraft soften a target before troops close with it.
 */
export function focusFire(staff: Staff): void {
  const candidates = attackersByTarget(staff);
  const busy = new Set<Unit>();
  const taken = new Set<Hex>();
  const plan = (target: Contact): Assault => {
    const attackers = (candidates.get(target) ?? []).filter(({ unit }) => !busy.has(unit));
    return planAssault(staff, target, attackers, taken);
  };
  let assaults = [...candidates.keys()].map(plan);
  for (;;) {
    const best = lowest(assaults, ({ gain, blows }) =>
      gain > WORTH.leastGain ? -gain / Math.sqrt(blows.length) : Infinity,
    );
    if (!best) return;
    for (const { unit, from } of best.blows) {
      busy.add(unit);
      if (from !== best.target.hex) taken.add(from);
      staff.setTask(unit, { kind: 'attack', hex: best.target.hex, contact: best.target.id });
    }
    if (best.kills) staff.intel.discount(best.target.hex);
    const isSpoilt = ({ blows }: Assault): boolean =>
      blows.some(({ unit, from }) => busy.has(unit) || taken.has(from));
    assaults = assaults
      .filter((assault) => assault !== best)
      .map((assault) => (isSpoilt(assault) ? plan(assault.target) : assault));
  }
}

function attackersByTarget(staff: Staff): Map<Contact, Attacker[]> {
  const { situation } = staff;
  const { rules } = situation;
  const units = staff.free();
  units.sort((a, b) => initiativeOf(rules, b.type, b) - initiativeOf(rules, a.type, a));
  const byTarget = new Map<Contact, Attacker[]>();
  for (const unit of units) {
    const mover = rules.units[unit.type].domain === 'air' ? undefined : new Mover(situation, unit);
    const positions = mover ? firingPositions(mover) : [unit.hex];
    for (const { target } of mover
      ? attacksFrom(mover, positions)
      : strikesOpenTo(situation, unit)) {
      byTarget.set(target, [...(byTarget.get(target) ?? []), { unit, mover, positions }]);
    }
  }
  return byTarget;
}

/** Adds blows until the target would be dead, and keeps as many of them as pays best. */
function planAssault(
  staff: Staff,
  target: Contact,
  attackers: Attacker[],
  taken: Set<Hex>,
): Assault {
  const { situation } = staff;
  const defender = presume(situation.rules, target, situation.terrain);
  const blows: { unit: Unit; from: Hex }[] = [];
  let best: Assault = { target, blows: [], gain: 0, kills: false };
  let gain = 0;

  for (const { unit, mover, positions } of attackers) {
    const wounded: Contact = { ...target, condition: { ...defender, stance: 'aggressive' } };
    const open = positions.filter(
      (hex) => !taken.has(hex) && !blows.some(({ from }) => from === hex),
    );
    const attack = mover
      ? attackOn(mover, wounded, open)
      : attackFrom(situation, unit, target.hex, wounded);
    if (!attack || attack.forecast.dies) continue;
    const { dealt, kills } = attack.forecast;
    blows.push({ unit, from: attack.from });
    defender.hitPoints -= dealt;
    gain += gainFrom(staff, unit, defender.type, attack);
    if (gain > best.gain) best = { target, blows: [...blows], gain, kills };
    if (kills) break;
  }
  return best;
}

function gainFrom(
  { situation, intel }: Staff,
  unit: Unit,
  enemy: UnitType,
  attack: Attack,
): number {
  const { rules, grid, terrain } = situation;
  const { target, from, forecast } = attack;
  const [ours, theirs] = [rules.units[unit.type], rules.units[enemy]];
  const [dealt, suffered] = [forecast.dealt / rules.hitPoints, forecast.taken / rules.hitPoints];
  const firstBlow = ours.initiative > theirs.initiative ? WORTH.firstBlow : 1;
  let gain = dealt * theirs.buildTurns * firstBlow - suffered * ours.buildTurns * WORTH.ownWounds;

  if (terrain[target.hex] === Terrain.City)
    gain += dealt * WORTH.garrison + (forecast.kills ? WORTH.city : 0);
  if (grid.within(target.hex, 2).some((hex) => situation.isOwnCity(hex)))
    gain += dealt * WORTH.intruder;
  const leavesCity = ours.domain === 'land' && from !== unit.hex && situation.isOwnCity(unit.hex);
  const isRisky = leavesCity && intel.raidersOf(unit.hex).some(({ hex }) => hex !== target.hex);
  return isRisky ? gain - WORTH.openGate : gain;
}
