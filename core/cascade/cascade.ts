import type { Unit } from '../forces.ts';
import { assignErrands } from '../view/errands.ts';
import { activate } from './activation.ts';
import type { Field } from './field.ts';
import { Sky } from './sortie.ts';
import { failTask, slippedAway } from './tasks.ts';

/** Lets every unit act once, in the given order. */
export function runCascade(field: Field, order: readonly Unit[]): void {
  const { seats } = field.state;
  // Errands come first, so that they are the ones that each player was shown.
  const errands = seats.map((_, seat) => assignErrands(field.situationOf(seat)));
  seats.forEach(({ forces }, seat) => {
    if (forces.conceding) field.dissolve(seat);
  });

  const sky = new Sky(field, order);
  for (const unit of order) {
    if (unit.hitPoints === 0) continue;
    if (unit.task?.kind === 'disband') field.remove(unit, 'disbanded');
    else if (field.rules.units[unit.type].domain === 'air') sky.activate(unit);
    else activate(field, unit, errands[unit.seat]);
  }
  // A target may also slip away after its hunter has acted.
  for (const unit of order) {
    const hunt = unit.hitPoints > 0 && unit.task?.kind === 'attack' ? unit.task : undefined;
    if (hunt && slippedAway(field, unit, hunt.contact)) failTask(field, unit, 'targetLost');
  }
  field.buryTheDead();
}
