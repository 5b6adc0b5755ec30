import { Terrain } from '#core/terrain.ts';
import type { Odds, Plan } from '#core/view/plan.ts';
import type { Situation } from '#core/view/situation.ts';
import { contactName, placeName } from './game.ts';
import { count } from './grammar.ts';

const WHO_IS_FIRST: Record<Odds['actsFirst'], string> = {
  we: 'It acts before its target.',
  they: 'Its target acts first.',
  either: 'Either may act first.',
};

/** What a unit is going to do, in a sentence or two. */
export function describePlan(situation: Situation, plan: Plan): string {
  const { rules } = situation;
  const { unit, target, odds } = plan;
  if (unit.task?.kind === 'disband') return 'Disbanding.';
  if (target && odds) {
    const attack = `${contactName(rules, target)}. ${describeOdds(odds)}`;
    if (unit.task?.kind !== 'move') return `Attacking ${attack}`;
    return `${describeMarch(situation, plan)} On the way it attacks ${attack}`;
  }
  if (unit.task?.kind === 'wait') return 'Waiting this turn.';
  return rules.units[unit.type].domain === 'air'
    ? describeFlight(situation, plan)
    : describeMarch(situation, plan);
}

/** What several units are going to do, in sum. */
export function describeGroup({ rules }: Situation, plans: readonly Plan[]): string {
  const attackers = plans.filter(({ target }) => target);
  const movers = plans.filter(({ target, route }) => !target && route?.length);
  const staying = plans.length - attackers.length - movers.length;
  if (staying === plans.length) return 'All staying put. Tap a place or an enemy to send them.';
  const turns = Math.max(...movers.map(({ turns }) => turns));
  const targets = new Set(attackers.map(({ target }) => target?.id));
  const target = targets.size === 1 ? attackers[0].target : undefined;
  const parts = [
    attackers.length > 0 &&
      `${attackers.length} attacking${target ? ` ${contactName(rules, target)}` : ''}`,
    movers.length > 0 &&
      `${movers.length} moving${turns > 1 ? `, all there in ${turns} turns` : ''}`,
    staying > 0 && `${staying} staying`,
  ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

function describeFlight(situation: Situation, { unit, level, goal, rebases }: Plan): string {
  const place = placeName(situation, goal);
  if (level === 'reaction') return 'Grounded while it mends.';
  if (goal !== unit.hex) return rebases ? `Moving its base to ${place}.` : `Flying over ${place}.`;
  if (unit.task?.kind === 'rebase') return 'No city on the way has room for it.';
  const { intercepts } = situation.rules.units[unit.type];
  return intercepts && unit.stance !== 'evasive'
    ? 'On call against enemy aircraft.'
    : 'Standing by.';
}

function describeMarch(situation: Situation, plan: Plan): string {
  const { rules, terrain, cities } = situation;
  const { unit, level, goal, route, turns } = plan;
  if (route === null) return 'There is no way to get there.';
  const sails =
    rules.units[unit.type].domain === 'land' && route.some((hex) => terrain[hex] === Terrain.Sea);
  const place = placeName(situation, goal);
  const journey = `${place}${sails ? ' by sea' : ''}${turns > 1 ? `, in ${count(turns, 'turn')}` : ''}`;
  if (level === 'reaction')
    return goal === unit.hex ? 'Mending.' : `Withdrawing to mend at ${journey}.`;
  if (unit.task?.kind === 'attack') return 'Closing in to attack; out of reach this turn.';
  if (unit.task) return `Moving to ${journey}.`;
  if (plan.idle) return 'Nothing to do. Tap a place to send it there.';
  const posture = situation.postureOf(unit);
  if (posture === 'guard' || situation.isOwnCity(goal)) return `Guarding ${place}.`;
  if (posture === 'advance' && (unit.posture ?? cities.has(goal)))
    return `Advancing on ${journey}.`;
  return situation.isForeignCity(goal) ? `Off to take ${journey}.` : 'Exploring.';
}

function describeOdds({ worst, best, actsFirst }: Odds): string {
  const span = (low: number, high: number): string => (low === high ? `${low}` : `${low}–${high}`);
  const answer = worst.taken > 0 ? `takes ${span(best.taken, worst.taken)}` : 'takes none';
  const kill = worst.kills ? ', enough to kill' : best.kills ? ', and may kill' : '';
  const risk = worst.dies ? ' It may not survive.' : '';
  return `Deals ${span(worst.dealt, best.dealt)}, ${answer}${kill}.${risk} ${WHO_IS_FIRST[actsFirst]}`;
}
