import type { Unit } from '#core/forces.ts';
import type { Hex } from '#core/grid.ts';
import type { Task } from '#core/orders/order.ts';
import type { Situation } from '#core/view/situation.ts';

/** What a player means by tapping a hex with a unit selected; nothing if they mean to select it. */
export function taskForTap(situation: Situation, unit: Unit, hex: Hex): Task | undefined {
  const { domain } = situation.rules.units[unit.type];
  const enemy = situation.enemyAt[hex];
  if (enemy) return { kind: 'attack', hex, contact: enemy.id };
  if (domain !== 'land' && situation.isOwnCity(hex)) {
    return { kind: domain === 'air' ? 'rebase' : 'move', hex };
  }
  if (situation.unitAt[hex]) return undefined;
  return { kind: domain === 'air' ? 'strike' : 'move', hex };
}
