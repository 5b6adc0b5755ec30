import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { presume } from '../view/combat.ts';
import { Mover } from '../view/mover.ts';
import { attacksFrom, firingPositions, worth, type Attack } from '../view/targets.ts';
import type { Staff } from './staff.ts';

/**
 * Picks targets in the order that the units will act, counting the damage already planned, so that
 * blows fall on one enemy until it is dead and none is wasted on it afterwards.
 */
export function focusFire(staff: Staff): void {
  const { situation } = staff;
  const { rules } = situation;
  const plannedDamage = new Map<number, number>();
  const takenPositions = new Set<Hex>();
  const healthLeft = ({ target }: Attack): number =>
    presume(rules, target).hitPoints - (plannedDamage.get(target.id) ?? 0);

  const movers = staff.free.map((unit) => new Mover(situation, unit));
  movers.sort((a, b) => b.rules.initiative - a.rules.initiative);
  for (const mover of movers) {
    const positions = firingPositions(mover).filter((hex) => !takenPositions.has(hex));
    const attack = lowest(attacksFrom(mover, positions), (attack) => {
      const left = healthLeft(attack);
      const finishes = attack.forecast.dealt >= left ? 4 : 0;
      const value = worth(mover, attack) + finishes + (rules.hitPoints - left) / 2;
      return left > 0 && value > 0 && !attack.forecast.dies ? -value : Infinity;
    });
    if (!attack) continue;
    const { id: contact, hex } = attack.target;
    plannedDamage.set(contact, (plannedDamage.get(contact) ?? 0) + attack.forecast.dealt);
    takenPositions.add(attack.from);
    staff.assign(mover.unit, { kind: 'attack', hex, contact });
  }
}
