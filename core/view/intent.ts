import type { Hex } from '../grid.ts';
import { hexOf, type Task } from '../orders/order.ts';
import { lowest } from '../pick.ts';
import { isPort } from '../terrain.ts';
import type { Errands } from './errands.ts';
import type { Contact } from './knowledge.ts';
import type { Mover } from './mover.ts';
import { isBesieged } from './production.ts';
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

/** Whom a unit attacks once its move has ended on a hex: the one it meant to, or one that it has met. */
export function attackAfterMove(
  mover: Mover,
  { level, target }: Intent,
  start: Hex,
  end: Hex,
): Attack | undefined {
  const { unit, situation, rules } = mover;
  if (rules.movesOrFires && end !== start) return undefined;
  const intended = target && situation.contacts.get(target.id);
  const attack = intended && attackOn(mover, intended, [end]);
  const willing =
    level !== 'reaction' && (unit.stance === 'aggressive' || unit.task?.kind === 'attack');
  return attack ?? (willing ? bestOf(situation, attacksFrom(mover, [end])) : undefined);
}

function taskIntent(mover: Mover, task: Task): Intent {
  if (task.kind === 'move') return { level: 'task', goal: mover.approach(task.hex) ?? task.hex };
  if (task.kind !== 'attack') return { level: 'task', goal: mover.unit.hex };
  const { situation } = mover;
  const target = situation.contacts.get(task.contact);
  const positions = firingPositions(mover);
  const ordered = target && attackOn(mover, target, positions);
  if (ordered) return attacking('task', ordered);
  // If others have emptied or taken the city that it was sent against, its place is there.
  const isWon = situation.isFriendlyCity(task.hex) && mover.rules.domain === 'land';
  if (!target && (isWon || takesCity(mover, task.hex, positions)))
    return { level: 'task', goal: task.hex };
  const attack = bestOf(situation, attacksFrom(mover, positions));
  if (attack) return attacking('task', attack);
  const emplacement = target && mover.rules.movesOrFires && attackOn(mover, target, mover.reach());
  if (emplacement) return { level: 'task', goal: emplacement.from };
  const place = target?.hex ?? task.hex;
  return { level: 'task', goal: mover.approach(place) ?? place };
}

function postureIntent(mover: Mover, errands: Errands): Intent {
  const { situation, unit, rules } = mover;
  const { posture, stance } = unit;
  const place = hexOf(posture);
  const goal =
    place === undefined ? (errands.get(unit.id) ?? unit.hex) : (mover.approach(place) ?? place);
  const keepsAway =
    stance === 'evasive' &&
    (goal === unit.hex || posture?.kind === 'guard') &&
    !isSafe(mover, goal);
  if (keepsAway) return { level: 'posture', goal: shelter(mover) };

  // An advance turns aside to fight, a ship hunts, and a gun does not waste a target by moving.
  const seeksBattle =
    situation.postureOf(unit) === 'advance' || rules.domain === 'sea' || rules.movesOrFires;
  if (stance === 'aggressive' && seeksBattle && isEnemyNear(mover)) {
    const positions = firingPositions(mover);
    const attack = takesCity(mover, goal, positions)
      ? undefined
      : bestOf(situation, attacksFrom(mover, positions));
    if (attack) return attacking('posture', attack);
    // On the march, a gun stops as soon as it has the range of something.
    const next =
      rules.movesOrFires &&
      goal !== unit.hex &&
      bestOf(situation, attacksFrom(mover, mover.reach()));
    if (next) return { level: 'posture', goal: next.from };
  }
  return { level: 'posture', goal };
}

function takesCity({ situation }: Mover, hex: Hex, reach: readonly Hex[]): boolean {
  return situation.isForeignCity(hex) && reach.includes(hex);
}

function isEnemyNear({ situation, unit, rules, points }: Mover): boolean {
  for (const hex of situation.grid.within(unit.hex, points + rules.range)) {
    if (situation.enemyAt[hex]) return true;
  }
  return false;
}

/** The nearest city that could mend it; failing that, a besieged one. */
function nearestRefuge({ situation, unit, rules }: Mover): Hex | undefined {
  const { grid, terrain, view } = situation;
  return lowest(view.forces.cities, ({ hex }) => {
    if (rules.domain === 'sea' && !isPort(grid, terrain, hex)) return Infinity;
    const isShut = hex !== unit.hex && isBesieged(situation, hex);
    return grid.distance(unit.hex, hex) + (isShut ? grid.size : 0);
  })?.hex;
}

/** No enemy is next to it, or it is a city, where a unit stays at its post. */
function isSafe({ situation }: Mover, hex: Hex): boolean {
  const { grid, enemyAt } = situation;
  return situation.isOwnCity(hex) || grid.neighbours(hex).every((beside) => !enemyAt[beside]);
}

function shelter(mover: Mover): Hex {
  return mover.reach().find((hex) => isSafe(mover, hex)) ?? mover.unit.hex;
}
