import { Draw, mix } from '../dice.ts';
import type { Unit } from '../forces.ts';
import type { GameState } from '../state.ts';
import { initiativeOf } from '../view/initiative.ts';

/**
 * The order in which units act: highest Initiative first, then oldest first. Units made on the same
 * turn draw lots, which neither the seat nor any other unit affects.
 */
export function activationOrder({ rules, seed, seats }: GameState): Unit[] {
  const lots = mix(seed, Draw.CreationOrder);
  return seats
    .flatMap(({ forces }) => forces.units)
    .map((unit) => ({
      unit,
      initiative: initiativeOf(rules, unit.type, unit),
      lot: mix(mix(lots, unit.bornTurn), unit.bornHex) >>> 2,
    }))
    .sort(
      (a, b) =>
        b.initiative - a.initiative ||
        a.unit.bornTurn - b.unit.bornTurn ||
        a.lot - b.lot ||
        a.unit.bornHex - b.unit.bornHex,
    )
    .map(({ unit }) => unit);
}
