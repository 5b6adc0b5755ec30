import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { Domain, Ruleset, UnitType } from '../rules/ruleset.ts';
import { isRough, Terrain } from '../terrain.ts';
import type { Contact } from './knowledge.ts';
import type { Situation } from './situation.ts';

/** A unit as a fight sees it. */
export interface Fighter {
  readonly type: UnitType;
  /** Where it is now: a land unit in convoy is at sea. */
  readonly domain: Domain;
  /** What the ground adds to its defence, in percent. */
  readonly cover: number;
  readonly dugIn: boolean;
  hitPoints: number;
}

export function domainOn(rules: Ruleset, type: UnitType, terrain: number): Domain {
  const { domain } = rules.units[type];
  return domain === 'land' && terrain === Terrain.Sea ? 'sea' : domain;
}

export function fighterAt(
  rules: Ruleset,
  { type, hitPoints, dugIn }: Pick<Unit, 'type' | 'hitPoints' | 'dugIn'>,
  terrain: number,
): Fighter {
  const domain = domainOn(rules, type, terrain);
  return { type, domain, cover: coverOn(rules, domain, terrain), dugIn, hitPoints };
}

/** A Contact as it must be assumed to be: unhurt, of the commonest type, and dug in if it is a garrison. */
export function presume(
  rules: Ruleset,
  contact: Omit<Contact, 'id'>,
  terrain: Uint8Array,
): Fighter {
  const { hex, domain, identity, condition } = contact;
  const type = identity?.type ?? (domain === 'sea' ? 'destroyer' : 'infantry');
  return {
    type,
    domain,
    cover: coverOn(rules, domain, terrain[hex]),
    dugIn: condition?.dugIn ?? (terrain[hex] === Terrain.City && rules.units[type].digsIn),
    hitPoints: condition?.hitPoints ?? rules.hitPoints,
  };
}

function coverOn(rules: Ruleset, domain: Domain, terrain: number): number {
  if (domain !== 'land') return 0;
  return terrain === Terrain.City
    ? rules.cityCoverPercent
    : isRough(terrain)
      ? rules.coverPercent
      : 0;
}

function isConvoy(rules: Ruleset, { type, domain }: Fighter): boolean {
  return domain !== rules.units[type].domain;
}

/** In hundredths. A convoy can only assault the shore, and only with troops that could take it. */
function attackStrength(rules: Ruleset, striker: Fighter, victim: Fighter): number {
  const { attack, sonar, captures } = rules.units[striker.type];
  if (isConvoy(rules, striker)) {
    return captures && victim.domain === 'land' ? attack.land * rules.convoy.attackPercent : 0;
  }
  const bonus = sonar && rules.units[victim.type].dives ? rules.sonarPercent : 0;
  return attack[victim.domain] * (100 + bonus);
}

export function canHit(rules: Ruleset, striker: Fighter, victim: Fighter): boolean {
  return attackStrength(rules, striker, victim) > 0;
}

/** The damage of one blow. `luck` is the dice: from minus to plus the ruleset's spread. */
export function damage(rules: Ruleset, striker: Fighter, victim: Fighter, luck: number): number {
  const cover = 100 + victim.cover;
  const trench = 100 + (victim.dugIn ? rules.dugInPercent : 0);
  const armour = isConvoy(rules, victim) ? rules.convoy.defence : rules.units[victim.type].defence;
  const attack = attackStrength(rules, striker, victim) * 100;
  const usual = Math.round((striker.hitPoints * attack) / (attack + armour * cover * trench));
  return Math.min(victim.hitPoints, Math.max(1, usual + luck));
}

export function firesBack(
  rules: Ruleset,
  survivor: Fighter,
  attacker: Fighter,
  distance: number,
): boolean {
  if (survivor.hitPoints === 0 || isConvoy(rules, survivor)) return false;
  return distance <= rules.units[survivor.type].range && canHit(rules, survivor, attacker);
}

export interface Forecast {
  readonly dealt: number;
  readonly taken: number;
  readonly kills: boolean;
  readonly dies: boolean;
}

/**
 * How an attack from a hex would go, with the given luck on the attacker's side; nothing if it could
 * not be made from there.
 */
export function forecast(
  { rules, grid, terrain }: Situation,
  unit: Unit,
  from: Hex,
  target: Contact,
  luck = 0,
): Forecast | undefined {
  const { type, hitPoints } = unit;
  const dugIn = unit.dugIn && from === unit.hex;
  const attacker = fighterAt(rules, { type, hitPoints, dugIn }, terrain[from]);
  const defender = presume(rules, target, terrain);
  if (!canHit(rules, attacker, defender)) return undefined;
  const dealt = damage(rules, attacker, defender, luck);
  defender.hitPoints -= dealt;
  const answers = firesBack(rules, defender, attacker, grid.distance(from, target.hex));
  const taken = answers ? damage(rules, defender, attacker, -luck) : 0;
  return { dealt, taken, kills: defender.hitPoints === 0, dies: taken === hitPoints };
}
