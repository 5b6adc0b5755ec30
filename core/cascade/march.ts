import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { Terrain } from '../terrain.ts';
import type { Mover } from '../view/mover.ts';
import type { Field } from './field.ts';
import { fight, surface } from './fight.ts';

export type March = 'arrived' | 'underWay' | 'halted' | 'ambushed' | 'noRoute';

/** A unit this near its goal, with no free hex nearer, has got there. */
const NEAR_ENOUGH = 2;

/** Goes towards a goal one free hex at a time, thinking again whenever the way is not as hoped. */
export function march(field: Field, mover: Mover, goal: Hex): March {
  const { unit, situation } = mover;
  if (unit.hex === goal) return 'arrived';
  const { knowledge } = situation.view;
  const contactsBefore = knowledge.contactsMade;
  const wasUncharted = situation.terrain[goal] === Terrain.Unknown;
  let { points } = mover;
  let steps = mover.march(goal, points);

  while (steps && steps.length > 0) {
    const wasGuessing = steps.some((hex) => situation.terrain[hex] === Terrain.Unknown);
    const hop = steps.splice(0, steps.findIndex((hex) => mover.isFree(hex)) + 1);
    const from = hop.at(-2) ?? unit.hex;
    const end = hop[hop.length - 1];
    const lurker = field.terrain[end] === Terrain.Sea ? field.unitAt[end] : undefined;
    if (lurker) return runInto(field, unit, lurker);

    // Asked before the step, when a city is still foreign, and after it, when more can be seen.
    const halts = mover.halts(from, end);
    for (const hex of hop) points -= mover.cost(hex);
    field.move(unit, hop);
    if (unit.reaction === 'halt' && knowledge.contactsMade > contactsBefore) return 'halted';
    if (halts || mover.halts(from, end)) break;
    if (wasGuessing || mover.stepsWithin(steps, points) < steps.length) {
      // The goal itself may have turned out to be sea, or a mountain.
      if (wasUncharted) goal = mover.approach(goal) ?? goal;
      steps = mover.march(goal, points);
    }
  }
  if (steps === null) return 'noRoute';
  const crowdedOut = !mover.isFree(goal) && situation.grid.distance(unit.hex, goal) <= NEAR_ENOUGH;
  return unit.hex === goal || crowdedOut ? 'arrived' : 'underWay';
}

/** A hidden submarine that is run into gives itself away, and has the first shot. */
function runInto(field: Field, unit: Unit, lurker: Unit): March {
  surface(field, lurker);
  const inReach =
    field.grid.distance(unit.hex, lurker.hex) === 1 && field.terrain[unit.hex] === Terrain.Sea;
  if (inReach && unit.stance !== 'evasive' && lurker.stance !== 'evasive')
    fight(field, lurker, unit);
  return 'ambushed';
}
