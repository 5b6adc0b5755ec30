import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { givesCover, Terrain } from '../terrain.ts';
import { forecast, type Forecast } from './combat.ts';
import type { Contact } from './knowledge.ts';
import type { Mover } from './mover.ts';
import type { Situation } from './situation.ts';

export interface Attack {
  readonly target: Contact;
  /** For an aircraft, the target's own hex. */
  readonly from: Hex;
  readonly forecast: Forecast;
}

/** The hexes from which a land unit or a ship may fire this turn. */
export function firingPositions(mover: Mover): Hex[] {
  return mover.rules.movesOrFires ? [mover.unit.hex] : mover.reach();
}

/** The safest way to hit a target from one of these positions, if there is any. */
export function attackOn(
  { situation, unit, rules }: Mover,
  target: Contact,
  positions: readonly Hex[],
): Attack | undefined {
  const { grid, terrain } = situation;
  const from = lowest(positions, (hex) => {
    const distance = grid.distance(hex, target.hex);
    if (distance > rules.range) return Infinity;
    // A ship must put to sea to fight, and does so from as far off as it can.
    if (rules.domain === 'sea') return terrain[hex] === Terrain.City ? Infinity : -distance;
    if (terrain[hex] === Terrain.Sea) return 3;
    if (rules.range > 1) return -distance;
    if (hex === unit.hex) return 0;
    return givesCover(terrain[hex]) ? 1 : 2;
  });
  return from === undefined ? undefined : attackFrom(situation, unit, from, target);
}

/** Every enemy that could be hit from one of these positions, with the safest way to hit it. */
export function attacksFrom(mover: Mover, positions: readonly Hex[]): Attack[] {
  const { situation, unit, rules } = mover;
  const { grid } = situation;
  const near =
    positions.length > 1
      ? grid.within(unit.hex, mover.points + rules.range)
      : grid.within(positions[0], rules.range);
  const attacks: Attack[] = [];
  for (const hex of near) {
    const target = situation.enemyAt[hex];
    const attack = target && attackOn(mover, target, positions);
    if (attack) attacks.push(attack);
  }
  return attacks;
}

/** Every enemy that an aircraft could hit within so many hexes of a place. */
export function strikesNear(
  situation: Situation,
  unit: Unit,
  place: Hex,
  radius: number,
): Attack[] {
  const attacks: Attack[] = [];
  for (const hex of situation.grid.within(place, radius)) {
    const target = situation.enemyAt[hex];
    const attack = target && attackFrom(situation, unit, hex, target);
    if (attack) attacks.push(attack);
  }
  return attacks;
}

/** Above zero, a fight is worth starting unbidden. Kills and garrisons count for more. */
export function worth({ terrain }: Situation, { target, forecast }: Attack): number {
  if (forecast.dies) return -1;
  const garrison = terrain[target.hex] === Terrain.City ? 2 : 0;
  return forecast.dealt - forecast.taken + garrison + (forecast.kills ? 4 + 2 * garrison : 0);
}

export function bestOf(situation: Situation, attacks: readonly Attack[]): Attack | undefined {
  return lowest(attacks, (attack) => {
    const value = worth(situation, attack);
    return value > 0 ? -value : Infinity;
  });
}

export function attackFrom(
  situation: Situation,
  unit: Unit,
  from: Hex,
  target: Contact,
): Attack | undefined {
  const expected = forecast(situation, unit, from, target);
  return expected && { target, from, forecast: expected };
}
