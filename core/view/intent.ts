import type { Hex } from '../grid.ts';
import type { Task } from '../orders/order.ts';
import { lowest } from '../pick.ts';
import { isPort } from '../terrain.ts';
import type { Errands } from './errands.ts';
import type { Contact } from './knowledge.ts';
import type { Mover } from './mover.ts';
import { attackOn, attacksFrom, bestOf, firingPositions, type Attack } from './targets.ts';

/** What a unit means to do when its moment comes. */
export interface Intent {
  /** The level of its order stack that decided. */
  readonly level: 'reaction' | 'task' | 'posture';
  /** Where it is going; its own hex if it stays. */
  readonly goal: Hex;
  /** Whom it will attack from there. */
  readonly target?: Contact;
}

/**
 * Reads the order stack of a land unit or a ship from the top. The board shows this, and the Cascade
 * carries it out.
 */
export function intentOf(mover: Mover, errands: Errands): Intent {
  const { unit } = mover;
  if (unit.task?.kind === 'disband') return { level: 'task', goal: unit.hex };
  const refuge = unit.withdrawing ? nearestRefuge(mover) : undefined;
  if (refuge !== undefined) return { level: 'reaction', goal: refuge };
  return unit.task ? taskIntent(mover, unit.task) : postureIntent(mover, errands);
}

export function attacking(level: Intent['level'], { from, target }: Attack): Intent {
  return { level, goal: from, target };
}

function taskIntent(mover: Mover, task: Task): Intent {
  if (task.kind === 'move') return { level: 'task', goal: mover.approach(task.hex) ?? task.hex };
  if (task.kind !== 'attack') return { level: 'task', goal: mover.unit.hex };
  const { situation } = mover;
  const target = situation.contacts.get(task.contact);
  const positions = firingPositions(mover);
  const ordered = target && attackOn(mover, target, positions);
  if (ordered) return attacking('task', ordered);
  // If others have emptied the city that it was sent against, walking in is worth more than a shot.
  if (!target && takesCity(mover, task.hex, positions)) return { level: 'task', goal: task.hex };
  const attack = bestOf(situation, attacksFrom(mover, positions));
  if (attack) return attacking('task', attack);
  const place = target?.hex ?? task.hex;
  return { level: 'task', goal: mover.approach(place) ?? place };
}

function postureIntent(mover: Mover, errands: Errands): Intent {
  const { situation, unit, rules } = mover;
  const { posture, stance } = unit;
  const place = posture && 'hex' in posture ? posture.hex : undefined;
  const goal =
    place === undefined ? (errands.get(unit.id) ?? unit.hex) : (mover.approach(place) ?? place);
  if (stance === 'evasive' && goal === unit.hex) return { level: 'posture', goal: shelter(mover) };

  // An advance turns aside to fight, a ship hunts, and a gun does not waste a target by moving.
  const seeksBattle = posture?.kind === 'advance' || rules.domain === 'sea' || rules.movesOrFires;
  if (stance === 'aggressive' && seeksBattle && isEnemyNear(mover)) {
    const positions = firingPositions(mover);
    const attack = takesCity(mover, goal, positions)
      ? undefined
      : bestOf(situation, attacksFrom(mover, positions));
    if (attack) return attacking('posture', attack);
  }
  return { level: 'posture', goal };
}

function takesCity({ situation }: Mover, hex: Hex, reach: readonly Hex[]): boolean {
  return situation.cities.has(hex) && !situation.isFriendlyCity(hex) && reach.includes(hex);
}

function isEnemyNear({ situation, unit, rules, points }: Mover): boolean {
  const near = situation.grid.within(unit.hex, points + rules.range);
  return near.some((hex) => situation.enemyAt[hex] !== undefined);
}

function nearestRefuge({ situation, unit, rules }: Mover): Hex | undefined {
  const { grid, terrain, view } = situation;
  return lowest(view.forces.cities, ({ hex }) =>
    rules.domain === 'sea' && !isPort(grid, terrain, hex) ? Infinity : grid.distance(unit.hex, hex),
  )?.hex;
}

/** The nearest hex with no enemy next to it. A unit in a city stays at its post. */
function shelter(mover: Mover): Hex {
  const { situation, unit } = mover;
  const isSafe = (hex: Hex): boolean =>
    situation.grid.neighbours(hex).every((beside) => !situation.enemyAt[beside]);
  if (isSafe(unit.hex) || situation.isOwnCity(unit.hex)) return unit.hex;
  return mover.reach().find(isSafe) ?? unit.hex;
}
