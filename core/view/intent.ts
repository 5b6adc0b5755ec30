import type { Hex } from '../grid.ts';
import type { Task } from '../orders/order.ts';
import { lowest } from '../pick.ts';
import type { Errands } from './errands.ts';
import type { Contact } from './knowledge.ts';
import type { Mover } from './mover.ts';
import { attackOn, bestAttack, firingPositions } from './targets.ts';

/** What a unit means to do when its moment comes. */
export interface Intent {
  /** The level of its order stack that decided. */
  readonly level: 'reaction' | 'task' | 'posture';
  /** Where it is going; its own hex if it stays. */
  readonly goal: Hex;
  /** Whom it will attack from there. */
  readonly target?: Contact;
}

/** Reads a unit's order stack from the top. The board shows this, and the Cascade carries it out. */
export function intentOf(mover: Mover, errands: Errands): Intent {
  const { unit } = mover;
  if (unit.task?.kind === 'disband') return { level: 'task', goal: unit.hex };
  const refuge = unit.withdrawing ? nearestOwnCity(mover) : undefined;
  if (refuge !== undefined) return { level: 'reaction', goal: refuge };
  return unit.task ? taskIntent(mover, unit.task) : postureIntent(mover, errands);
}

function taskIntent(mover: Mover, task: Task): Intent {
  if (task.kind === 'move') return { level: 'task', goal: task.hex };
  if (task.kind !== 'attack') return { level: 'task', goal: mover.unit.hex };
  const target = mover.situation.contacts.get(task.contact);
  const positions = firingPositions(mover);
  const attack = (target && attackOn(mover, target, positions)) ?? bestAttack(mover, positions);
  if (attack) return { level: 'task', goal: attack.from, target: attack.target };
  return { level: 'task', goal: target?.hex ?? task.hex };
}

function postureIntent(mover: Mover, errands: Errands): Intent {
  const { situation, unit, rules } = mover;
  const { posture, stance } = unit;
  const goal = posture && 'hex' in posture ? posture.hex : (errands.get(unit.id) ?? unit.hex);
  if (stance === 'evasive' && goal === unit.hex) return { level: 'posture', goal: shelter(mover) };

  // An advance turns aside to fight, and a gun with a target does not waste its turn on moving.
  const seeksBattle = posture?.kind === 'advance' || rules.movesOrFires;
  if (stance === 'aggressive' && seeksBattle && isEnemyNear(mover)) {
    const positions = firingPositions(mover);
    const takesCity = positions.includes(goal) && situation.cities.has(goal) && mover.halts(goal);
    const attack = takesCity ? undefined : bestAttack(mover, positions);
    if (attack) return { level: 'posture', goal: attack.from, target: attack.target };
  }
  return { level: 'posture', goal };
}

function isEnemyNear({ situation, unit, rules }: Mover): boolean {
  const near = situation.grid.within(unit.hex, rules.move + rules.range);
  return near.some((hex) => situation.contactAt[hex] !== undefined);
}

function nearestOwnCity({ situation, unit }: Mover): Hex | undefined {
  const { grid, view } = situation;
  return lowest(view.forces.cities, ({ hex }) => grid.distance(unit.hex, hex))?.hex;
}

/** The nearest hex with no enemy beside it. A garrison stays at its post. */
function shelter(mover: Mover): Hex {
  const { situation, unit } = mover;
  if (!situation.isBesideEnemy(unit.hex) || situation.isOwnCity(unit.hex)) return unit.hex;
  return mover.reach().find((hex) => !situation.isBesideEnemy(hex)) ?? unit.hex;
}
