import type { Unit } from '../forces.ts';
import { activate } from './activation.ts';
import { briefAtOnce, type Briefing } from './briefing.ts';
import type { Field } from './field.ts';
import { Sky } from './sortie.ts';
import { failTask, slippedAway } from './tasks.ts';

/** Lets every unit act once, in the given order. */
export function runCascade(
  field: Field,
  order: readonly Unit[],
  briefings: readonly Briefing[] = briefAtOnce(field),
): void {
  field.state.seats.forEach(({ forces }, seat) => {
    if (forces.conceding) field.dissolve(seat);
  });

  const sky = new Sky(field, order);
  for (const unit of order) {
    if (unit.hitPoints === 0) continue;
    if (unit.task?.kind === 'disband') field.remove(unit, 'disbanded');
    else if (field.rules.units[unit.type].domain === 'air')
      sky.activate(unit, briefings[unit.seat].missionOf(unit));
    else activate(field, unit, briefings[unit.seat].errands);
  }
  // A target may also slip away after its hunter has acted.
  for (const unit of order) {
    const hunt = unit.hitPoints > 0 && unit.task?.kind === 'attack' ? unit.task : undefined;
    if (hunt && slippedAway(field, unit, hunt.contact)) failTask(field, unit, 'targetLost');
  }
  field.buryTheDead();
}
