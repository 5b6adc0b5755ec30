import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { hexOf, type Task } from '../orders/order.ts';
import { lowest } from '../pick.ts';
import { nearestEnemyCity } from './errands.ts';
import { attacking, type Intent } from './intent.ts';
import type { Situation } from './situation.ts';
import { bestOf, strikesNear, type Attack } from './targets.ts';

/** An aircraft's Intent: a sortie to its goal and back, or else a change of base. */
export interface Mission extends Intent {
  readonly rebases?: boolean;
}

/** Reads an aircraft's order stack from the top. A wounded one mends where it is. */
export function missionOf(situation: Situation, unit: Unit): Mission {
  if (unit.withdrawing && unit.task?.kind !== 'disband')
    return { level: 'reaction', goal: unit.hex };
  return unit.task ? taskMission(situation, unit, unit.task) : postureMission(situation, unit);
}

/** Every enemy within an aircraft's radius that it could hit. */
export function strikesOpenTo(situation: Situation, unit: Unit): Attack[] {
  return strikesNear(situation, unit, unit.hex, situation.rules.units[unit.type].move);
}

/** The city with a free berth, within one flight, that is nearest to a place. It may be its own. */
function baseTowards(situation: Situation, unit: Unit, place: Hex): Hex {
  const { grid, rules, view } = situation;
  const ferryRange = rules.units[unit.type].move * rules.ferryFactor;
  const bases = view.forces.cities
    .map(({ hex }) => hex)
    .filter(
      (hex) => grid.distance(unit.hex, hex) <= ferryRange && situation.hasBerth(hex, unit.type),
    );
  return lowest([unit.hex, ...bases], (hex) => grid.distance(hex, place)) ?? unit.hex;
}

function taskMission(situation: Situation, unit: Unit, task: Task): Mission {
  const level = 'task';
  if (task.kind === 'rebase')
    return { level, goal: baseTowards(situation, unit, task.hex), rebases: true };
  if (task.kind !== 'strike' && task.kind !== 'attack') return { level, goal: unit.hex };
  const strikes = strikesOpenTo(situation, unit);
  const attack =
    task.kind === 'strike'
      ? strikes.find(({ target }) => target.hex === task.hex)
      : (strikes.find(({ target }) => target.id === task.contact) ?? bestOf(situation, strikes));
  if (attack) return attacking(level, attack);
  const inRange =
    situation.grid.distance(unit.hex, task.hex) <= situation.rules.units[unit.type].move;
  return { level, goal: inRange ? task.hex : unit.hex };
}

function postureMission(situation: Situation, unit: Unit): Mission {
  const level = 'posture';
  const kind = situation.postureOf(unit);
  const post = hexOf(unit.posture);
  const scouting = kind === 'guard' || post !== undefined ? undefined : leastKnown(situation, unit);
  if (kind === 'explore' && scouting !== undefined) return { level, goal: scouting };

  const attack =
    unit.stance === 'aggressive' ? bestOf(situation, strikesOpenTo(situation, unit)) : undefined;
  if (attack) return attacking(level, attack);
  const place = post ?? (kind === 'advance' ? nearestEnemyCity(situation, unit.hex) : undefined);
  if (place !== undefined)
    return { level, goal: baseTowards(situation, unit, place), rebases: true };
  return { level, goal: scouting ?? unit.hex };
}

/** The hex in an aircraft's radius from which it would see most that is uncharted, if any is. */
function leastKnown(situation: Situation, unit: Unit): Hex | undefined {
  const { grid, rules } = situation;
  const { move, sight } = rules.units[unit.type];
  const isUncharted = (hex: Hex): boolean => situation.isUnexplored(hex);
  return lowest(grid.within(unit.hex, move), (hex) =>
    isUncharted(hex) ? -grid.within(hex, sight).filter(isUncharted).length : Infinity,
  );
}
