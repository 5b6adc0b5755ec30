import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { TaskFailure } from '../view/observation.ts';
import type { Field } from './field.ts';

/** A unit that was sent somewhere guards it, unless it has other standing orders. */
export function finishTask(unit: Unit, place: Hex): void {
  unit.task = null;
  if (unit.posture === null || unit.posture.kind === 'guard')
    unit.posture = { kind: 'guard', hex: place };
}

export function failTask(field: Field, unit: Unit, why: TaskFailure): void {
  finishTask(unit, unit.hex);
  field.tell(unit.seat, { kind: 'taskFailed', id: unit.id, why });
}

/** Whether a unit's seat has lost track of a Contact this turn, as against seeing it die. */
export function slippedAway(field: Field, unit: Unit, contact: number): boolean {
  return field.observers[unit.seat].recorder.lost.has(contact);
}
