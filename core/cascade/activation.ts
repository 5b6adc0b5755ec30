import type { Unit } from '../forces.ts';
import type { Errands } from '../view/errands.ts';
import { attackAfterMove, intentOf, type Intent } from '../view/intent.ts';
import { Mover } from '../view/mover.ts';
import type { Field } from './field.ts';
import { fight } from './fight.ts';
import { march, type March } from './march.ts';
import { failTask, finishTask, slippedAway } from './tasks.ts';

/** The moment of a land unit or a ship in the Cascade: it moves, then attacks once. */
export function activate(field: Field, unit: Unit, errands: Errands): void {
  const mover = new Mover(field.situationOf(unit.seat), unit);
  const intent = intentOf(mover, errands);
  const start = unit.hex;
  const progress = march(field, mover, intent.goal);

  const attack =
    progress === 'ambushed' ? undefined : attackAfterMove(mover, intent, start, unit.hex);
  const defender = attack && field.unitAt[attack.target.hex];
  if (defender) fight(field, unit, defender);
  if (unit.hitPoints === 0) return;

  if (unit.hex === start && mover.rules.digsIn && !unit.dugIn && !mover.isConvoy) {
    unit.dugIn = true;
    field.changed(unit);
  }
  if (intent.level === 'task') reviewTask(field, mover, intent, progress);
  else if (intent.level === 'posture') reviewPosture(field, unit, progress);

  // One turn of getting nowhere may only be a queue. Two is a dead end.
  const stalls = intent.level === 'task' && unit.task !== null && unit.hex === start && !attack;
  if (stalls && unit.stalled) failTask(field, unit, 'blocked');
  unit.stalled = stalls && !unit.stalled;
}

function reviewTask(field: Field, mover: Mover, { goal }: Intent, progress: March): void {
  const { unit, situation } = mover;
  const { task } = unit;
  if (progress === 'noRoute' || progress === 'halted') {
    failTask(field, unit, progress);
  } else if (task?.kind === 'move') {
    if (progress === 'arrived') finishTask(unit, goal);
  } else if (task?.kind === 'attack') {
    const target = situation.contacts.get(task.contact);
    const isPrize = situation.isForeignCity(task.hex);
    if (target) unit.task = { ...task, hex: target.hex };
    else if (isPrize && mover.rules.captures) unit.task = { kind: 'move', hex: task.hex };
    else if (slippedAway(field, unit, task.contact)) failTask(field, unit, 'targetLost');
    else finishTask(unit, unit.hex);
  } else {
    unit.task = null;
  }
}

function reviewPosture(field: Field, unit: Unit, progress: March): void {
  const { posture } = unit;
  if (!posture || !('hex' in posture)) return;
  if (progress === 'noRoute') {
    unit.posture = null;
    failTask(field, unit, progress);
  } else if (unit.hex === posture.hex) {
    unit.posture = { kind: 'guard', hex: unit.hex };
  }
}
