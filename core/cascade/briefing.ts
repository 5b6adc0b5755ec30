import type { Unit } from '../forces.ts';
import { assignErrands, type Errands } from '../view/errands.ts';
import { missionOf, type Mission } from '../view/mission.ts';
import type { Field } from './field.ts';

/** What a seat's units are told of places beyond their own sight. */
export interface Briefing {
  /** Shared out before anything moves, so that they are the ones that the player was shown. */
  readonly errands: Errands;
  missionOf(aircraft: Unit): Mission;
}

/** By seat, when whatever one unit sees is known to all. */
export function briefAtOnce(field: Field): Briefing[] {
  return field.observers.map(({ recorder: { situation } }) => ({
    errands: assignErrands(situation),
    missionOf: (aircraft) => missionOf(situation, aircraft),
  }));
}
