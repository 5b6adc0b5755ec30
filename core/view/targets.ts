import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { givesCover, Terrain } from '../terrain.ts';
import { forecast, type Forecast } from './combat.ts';
import type { Contact } from './knowledge.ts';
import type { Mover } from './mover.ts';

export interface Attack {
  readonly target: Contact;
  readonly from: Hex;
  readonly forecast: Forecast;
}

/** The hexes from which a unit may fire this turn. */
export function firingPositions(mover: Mover): Hex[] {
  return mover.rules.movesOrFires ? [mover.unit.hex] : mover.reach();
}

/** The safest way to hit a target from one of these positions, if any is in range. */
export function attackOn(
  { situation, unit, rules }: Mover,
  target: Contact,
  positions: readonly Hex[],
): Attack | undefined {
  const { grid, terrain } = situation;
  const from = lowest(positions, (hex) => {
    if (grid.distance(hex, target.hex) > rules.range) return Infinity;
    if (hex === unit.hex) return 0;
    return givesCover(terrain[hex]) ? 1 : 2;
  });
  if (from === undefined) return undefined;
  return { target, from, forecast: forecast(situation, unit, from, target) };
}

/** Every enemy that could be hit from one of these positions, with the safest way to hit it. */
export function attacksFrom(mover: Mover, positions: readonly Hex[]): Attack[] {
  const { situation, unit, rules } = mover;
  const stride = positions.length > 1 ? rules.move : 0;
  const attacks: Attack[] = [];
  for (const hex of situation.grid.within(unit.hex, stride + rules.range)) {
    const target = situation.contactAt[hex];
    const attack = target && attackOn(mover, target, positions);
    if (attack) attacks.push(attack);
  }
  return attacks;
}

/** Above zero, a fight is worth starting unbidden. Kills and garrisons count for more. */
export function worth({ situation }: Mover, { target, forecast }: Attack): number {
  if (forecast.dies) return -1;
  const garrison = situation.terrain[target.hex] === Terrain.City ? 2 : 0;
  return forecast.dealt - forecast.taken + garrison + (forecast.kills ? 4 + 2 * garrison : 0);
}

export function bestAttack(mover: Mover, positions: readonly Hex[]): Attack | undefined {
  return lowest(attacksFrom(mover, positions), (attack) => {
    const value = worth(mover, attack);
    return value > 0 ? -value : Infinity;
  });
}
