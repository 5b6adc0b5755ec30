import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { forecast, presume, type Forecast } from './combat.ts';
import { assignErrands, type Errands } from './errands.ts';
import { initiativeOf } from './initiative.ts';
import { attackAfterMove, intentOf } from './intent.ts';
import type { Contact } from './knowledge.ts';
import { missionOf, strikesOpenTo, type Mission } from './mission.ts';
import { Mover } from './mover.ts';
import { Situation } from './situation.ts';
import { attacksFrom, firingPositions } from './targets.ts';
import type { PlayerView } from './view.ts';

/** How an attack would go with the worst dice and with the best, and whose moment comes sooner. */
export interface Odds {
  readonly worst: Forecast;
  readonly best: Forecast;
  readonly actsFirst: 'we' | 'they' | 'either';
}

/** What a unit will do if the world stays as its owner sees it. */
export interface Plan extends Mission {
  readonly unit: Unit;
  /** Null if there is no way to its goal. */
  readonly route: readonly Hex[] | null;
  /** How many steps of the route it takes this turn. */
  readonly stepsNow: number;
  /** Where those steps end, and any attack is made from. */
  readonly stop: Hex;
  readonly turns: number;
  readonly odds?: Odds;
  /** Nobody has told it anything, and its Posture has found it nothing to do. */
  readonly idle: boolean;
}

/**
 * The plans of all of a seat's units, in order of id. They are worked out in the order in which the
 * units act, so that two are not both shown ending on one hex.
 */
export function plansFor(view: PlayerView): Plan[] {
  const situation = new Situation(view);
  const errands = assignErrands(situation);
  const pace = (unit: Unit): number => initiativeOf(view.rules, unit.type, unit);
  const plans = view.forces.units
    .toSorted((a, b) => pace(b) - pace(a))
    .map((unit) => {
      const plan = planFor(situation, unit, errands);
      if (view.rules.units[unit.type].domain !== 'air' || plan.rebases) {
        situation.unstation(unit, unit.hex);
        situation.station({ ...unit, hex: plan.stop });
      }
      return plan;
    });
  return plans.sort((a, b) => a.unit.id - b.unit.id);
}

export function planFor(situation: Situation, unit: Unit, errands: Errands): Plan {
  const flies = situation.rules.units[unit.type].domain === 'air';
  return flies ? planFlight(situation, unit) : planMarch(situation, unit, errands);
}

function planFlight(situation: Situation, unit: Unit): Plan {
  const mission = missionOf(situation, unit);
  const { goal, target } = mission;
  const route = situation.grid.line(unit.hex, goal);
  const odds = target && oddsOf(situation, unit, goal, target);
  // An aircraft on the ground is on call, and so never idle.
  return {
    ...mission,
    unit,
    route,
    stepsNow: route.length,
    stop: goal,
    turns: 1,
    odds,
    idle: false,
  };
}

function planMarch(situation: Situation, unit: Unit, errands: Errands): Plan {
  const mover = new Mover(situation, unit);
  const intent = intentOf(mover, errands);
  const { level, goal } = intent;
  const steps = mover.march(goal);
  const stop = steps?.at(-1) ?? unit.hex;
  const later = new Mover(situation, { ...unit, hex: stop });
  // A unit whose place a friend holds has arrived once it is next to it.
  const isBeside = situation.grid.distance(stop, goal) === 1 && !later.isFree(goal);
  const rest = isBeside ? [] : steps && later.route(goal);
  const target = attackAfterMove(mover, intent, unit.hex, stop)?.target;
  const isPosted =
    (situation.postureOf(unit) === 'guard' ||
      unit.posture?.kind === 'advance' ||
      errands.get(unit.id) === unit.hex) &&
    !mover.isConvoy;
  return {
    level,
    goal,
    unit,
    route: steps && [...steps, ...(rest ?? [])],
    stepsNow: steps?.length ?? 0,
    stop,
    turns:
      goal === unit.hex || (isBeside && stop === unit.hex) ? 0 : 1 + later.turnsAlong(rest ?? []),
    target,
    odds: target && oddsOf(situation, unit, stop, target),
    idle: level === 'posture' && goal === unit.hex && !target && !isPosted,
  };
}

/** Where a unit could get to this turn, and whom it could hit. */
export function optionsFor(
  situation: Situation,
  unit: Unit,
): { reach: readonly Hex[]; targets: Contact[] } {
  const { domain, move } = situation.rules.units[unit.type];
  if (domain === 'air') {
    const targets = strikesOpenTo(situation, unit).map(({ target }) => target);
    return { reach: situation.grid.within(unit.hex, move), targets };
  }
  const mover = new Mover(situation, unit);
  const targets = attacksFrom(mover, firingPositions(mover)).map(({ target }) => target);
  return { reach: mover.reach(), targets };
}

function oddsOf(situation: Situation, unit: Unit, from: Hex, target: Contact): Odds | undefined {
  const { rules, terrain } = situation;
  const presumed = presume(rules, target, terrain);
  // Until it has been assessed, one that could be dug in is so at worst, and is not at best.
  const assuming = (dugIn: boolean): Contact => ({
    ...target,
    condition: target.condition ?? { hitPoints: presumed.hitPoints, stance: 'aggressive', dugIn },
  });
  const couldDig = presumed.domain === 'land' && rules.units[presumed.type].digsIn;
  const worst = forecast(situation, unit, from, assuming(couldDig), -rules.damageSpread);
  const best = forecast(situation, unit, from, assuming(false), rules.damageSpread);
  const ours = initiativeOf(rules, unit.type, unit);
  const theirs = target.identity
    ? initiativeOf(rules, target.identity.type, target.condition)
    : ours;
  const actsFirst = ours > theirs ? 'we' : ours < theirs ? 'they' : 'either';
  return worst && best && { worst, best, actsFirst };
}
