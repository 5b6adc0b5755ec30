import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { forecast, type Forecast } from './combat.ts';
import type { Errands } from './errands.ts';
import { intentOf, type Intent } from './intent.ts';
import { Mover } from './mover.ts';
import type { Situation } from './situation.ts';

/** What a unit will do if the world stays as its owner sees it. */
export interface Plan extends Intent {
  readonly unit: Unit;
  /** Null if there is no way to its goal. */
  readonly route: readonly Hex[] | null;
  /** How many steps of the route it takes this turn. */
  readonly stepsNow: number;
  readonly turns: number;
  /** How its attack would go with the worst dice and with the best. */
  readonly odds?: { readonly worst: Forecast; readonly best: Forecast };
  /** Nobody has told it anything, and its Posture has found it nothing to do. */
  readonly idle: boolean;
}

export function planFor(situation: Situation, unit: Unit, errands: Errands): Plan {
  const mover = new Mover(situation, unit);
  const intent = intentOf(mover, errands);
  const { level, goal, target } = intent;
  const route = mover.route(goal);
  const { damageSpread } = situation.rules;
  const posture = unit.posture?.kind ?? situation.view.forces.fallback;
  return {
    ...intent,
    unit,
    route,
    stepsNow: mover.stepsWithin(route ?? [], mover.rules.move),
    turns: mover.turnsAlong(route ?? []),
    odds: target && {
      worst: forecast(situation, unit, goal, target, -damageSpread),
      best: forecast(situation, unit, goal, target, damageSpread),
    },
    idle: level === 'posture' && goal === unit.hex && !target && posture !== 'guard',
  };
}
