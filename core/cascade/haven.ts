import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { Mover } from '../view/mover.ts';
import type { Situation } from '../view/situation.ts';

/** The nearest other city of its seat's that has a berth for a ship or an aircraft, if one is in reach. */
export function havenFor(situation: Situation, unit: Unit): Hex | undefined {
  const { grid, rules, view } = situation;
  const { domain, move } = rules.units[unit.type];
  const ferryRange = move * rules.ferryFactor;
  return lowest(view.forces.cities, ({ hex }) => {
    const distance = grid.distance(unit.hex, hex);
    if (distance > ferryRange || !situation.hasBerth(hex, unit.type)) return Infinity;
    const escapes = domain === 'air' || new Mover(situation, unit).reach(ferryRange).includes(hex);
    return escapes ? distance : Infinity;
  })?.hex;
}
