import type { Unit } from '../forces.ts';
import { assignErrands } from '../view/errands.ts';
import { activate } from './activation.ts';
import type { Field } from './field.ts';

/** Lets every unit act once, in the given order. */
export function runCascade(field: Field, order: readonly Unit[]): void {
  const { seats } = field.state;
  // Errands come first, so that they are the ones that each player was shown.
  const errands = seats.map((_, seat) => assignErrands(field.situationOf(seat)));
  seats.forEach(({ forces }, seat) => {
    if (forces.conceding) field.dissolve(seat);
  });
  for (const unit of order) {
    // Each look is a fresh one: orders may have changed its Stance, and old fights are forgotten.
    if (unit.hitPoints > 0) field.changed(unit);
  }
  for (const unit of order) {
    if (unit.hitPoints > 0) activate(field, unit, errands[unit.seat]);
  }
  field.buryTheDead();
}
