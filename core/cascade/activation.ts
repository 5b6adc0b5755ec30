import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { Errands } from '../view/errands.ts';
import { intentOf, type Intent } from '../view/intent.ts';
import type { Contact } from '../view/knowledge.ts';
import { Mover } from '../view/mover.ts';
import { attackOn, bestAttack } from '../view/targets.ts';
import type { Field } from './field.ts';
import { fight } from './fight.ts';

type March = 'arrived' | 'underWay' | 'halted' | 'noRoute';

/** A unit this near its goal, with no free hex nearer, has got there. */
const NEAR_ENOUGH = 2;

/** One unit's moment in the Cascade: it moves, then attacks once. */
export function activate(field: Field, unit: Unit, errands: Errands): void {
  if (unit.task?.kind === 'disband') return field.remove(unit, 'disbanded');
  const mover = new Mover(field.situationOf(unit.seat), unit);
  const intent = intentOf(mover, errands);
  const start = unit.hex;
  const march = walk(field, mover, intent.goal);
  const moved = unit.hex !== start;

  const target = moved && mover.rules.movesOrFires ? undefined : chooseTarget(mover, intent);
  const defender = target && field.unitAt[target.hex];
  if (defender) fight(field, unit, defender);
  if (unit.hitPoints === 0) return;

  if (unit.hex === start && mover.rules.digsIn && !unit.dugIn) {
    unit.dugIn = true;
    field.changed(unit);
  }
  if (intent.level === 'reaction') return;
  if (march === 'noRoute') giveUp(field, unit);
  else if (intent.level === 'task') reviewTask(mover, march);
  else if (unit.posture?.kind === 'advance' && unit.hex === unit.posture.hex) guard(unit, unit.hex);
}

/** Walks towards a goal one free hex at a time, thinking again whenever the way turns out shut. */
function walk(field: Field, mover: Mover, goal: Hex): March {
  const { unit, situation } = mover;
  if (unit.hex === goal) return 'arrived';
  const { knowledge } = situation.view;
  const contactsBefore = knowledge.contactsMade;
  let points = mover.rules.move;
  let steps = mover.march(goal, points);

  while (steps && steps.length > 0) {
    const hop = steps.splice(0, steps.findIndex((hex) => mover.isFree(hex)) + 1);
    const end = hop[hop.length - 1];
    const halts = mover.halts(end);
    for (const hex of hop) points -= mover.groundCost(hex);
    field.move(unit, hop);
    if (unit.reaction === 'halt' && knowledge.contactsMade > contactsBefore) return 'halted';
    if (halts || situation.isBesideEnemy(end)) break;
    if (mover.stepsWithin(steps, points) < steps.length) steps = mover.march(goal, points);
  }
  if (steps === null) return 'noRoute';
  const crowdedOut = !mover.isFree(goal) && situation.grid.distance(unit.hex, goal) <= NEAR_ENOUGH;
  return unit.hex === goal || crowdedOut ? 'arrived' : 'underWay';
}

function chooseTarget(mover: Mover, { level, target }: Intent): Contact | undefined {
  const { unit, situation } = mover;
  const here = [unit.hex];
  const intended = target && situation.contacts.get(target.id);
  if (intended && attackOn(mover, intended, here)) return intended;
  const willing = unit.stance === 'aggressive' || unit.task?.kind === 'attack';
  return willing && level !== 'reaction' ? bestAttack(mover, here)?.target : undefined;
}

function reviewTask({ unit, situation }: Mover, march: March): void {
  const { task } = unit;
  if (!task || !('hex' in task)) {
    unit.task = null;
  } else if (march === 'halted') {
    finishTask(unit, unit.hex);
  } else if (task.kind === 'move') {
    if (march === 'arrived') finishTask(unit, task.hex);
  } else {
    const target = situation.contacts.get(task.contact);
    const cityToTake = situation.cities.has(task.hex) && !situation.isOwnCity(task.hex);
    if (target) unit.task = { ...task, hex: target.hex };
    else if (cityToTake) unit.task = { kind: 'move', hex: task.hex };
    else finishTask(unit, unit.hex);
  }
}

/** A unit that was sent somewhere guards it, unless it has other standing orders. */
function finishTask(unit: Unit, place: Hex): void {
  unit.task = null;
  if (unit.posture === null || unit.posture.kind === 'guard') guard(unit, place);
}

function guard(unit: Unit, hex: Hex): void {
  unit.posture = { kind: 'guard', hex };
}

function giveUp(field: Field, unit: Unit): void {
  if (unit.task) unit.task = null;
  else if (unit.posture && 'hex' in unit.posture) unit.posture = null;
  else return;
  field.tell(unit.seat, { kind: 'noRoute', id: unit.id });
}
