import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { Ruleset, UnitType } from '../rules/ruleset.ts';
import { givesCover } from '../terrain.ts';
import type { Contact } from './knowledge.ts';
import type { Situation } from './situation.ts';

export type Fighter = Pick<Unit, 'type' | 'hitPoints' | 'dugIn'>;

/** The damage of one blow. `luck` is the dice: from minus to plus the ruleset's spread. */
export function damage(
  rules: Ruleset,
  striker: Fighter,
  victim: Fighter,
  victimTerrain: number,
  luck: number,
): number {
  const cover = 100 + (givesCover(victimTerrain) ? rules.coverPercent : 0);
  const trench = 100 + (victim.dugIn ? rules.dugInPercent : 0);
  const attack = rules.units[striker.type].attack * 100 * 100;
  const defence = rules.units[victim.type].defence * cover * trench;
  const usual = Math.round((striker.hitPoints * attack) / (attack + defence));
  return Math.min(victim.hitPoints, Math.max(1, usual + luck));
}

export function firesBack(rules: Ruleset, survivor: Fighter, distance: number): boolean {
  return survivor.hitPoints > 0 && distance <= rules.units[survivor.type].range;
}

export interface Forecast {
  readonly dealt: number;
  readonly taken: number;
  readonly kills: boolean;
  readonly dies: boolean;
}

const COMMONEST_TYPE: UnitType = 'infantry';

/** A Contact as it must be assumed to be: unhurt, unless it is known to be otherwise. */
export function presume(rules: Ruleset, { identity, condition }: Contact): Fighter {
  return {
    type: identity?.type ?? COMMONEST_TYPE,
    hitPoints: condition?.hitPoints ?? rules.hitPoints,
    dugIn: condition?.dugIn ?? false,
  };
}

/** How an attack from a hex would go, with the given luck on the attacker's side. */
export function forecast(
  { rules, grid, terrain }: Situation,
  unit: Unit,
  from: Hex,
  target: Contact,
  luck = 0,
): Forecast {
  const { type, hitPoints } = unit;
  const attacker = { type, hitPoints, dugIn: unit.dugIn && from === unit.hex };
  const defender = presume(rules, target);
  const dealt = damage(rules, attacker, defender, terrain[target.hex], luck);
  defender.hitPoints -= dealt;
  const answers = firesBack(rules, defender, grid.distance(from, target.hex));
  const taken = answers ? damage(rules, defender, attacker, terrain[from], -luck) : 0;
  return { dealt, taken, kills: defender.hitPoints === 0, dies: taken === hitPoints };
}
