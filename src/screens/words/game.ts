import type { Hex } from '#core/grid.ts';
import type { UnitType } from '#core/rules/ruleset.ts';
import { lowest } from '#core/pick.ts';
import { Terrain } from '#core/terrain.ts';
import type { Contact } from '#core/view/knowledge.ts';
import type { Plan } from '#core/view/plan.ts';
import type { Stoppage } from '#core/view/production.ts';
import type { Situation } from '#core/view/situation.ts';
import { count } from './status.ts';

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export const UNIT_JOBS: Record<UnitType, string> = {
  infantry: 'Cheap. Takes cities, and digs in when it stands still.',
  armor: 'Fast and hard-hitting. Takes cities. Slow in forest and hills.',
  artillery: 'Fires from two hexes away, in a turn when it has not moved. Cannot take cities.',
};

export const TERRAINS: Record<number, [name: string, effect: string]> = {
  [Terrain.Unknown]: ['Uncharted', 'Send a unit to see what is here.'],
  [Terrain.Sea]: ['Sea', 'Closed to land units.'],
  [Terrain.Plains]: ['Plains', 'Open ground, with no cover.'],
  [Terrain.Forest]: ['Forest', 'Gives cover, and slows armor.'],
  [Terrain.Hills]: ['Hills', 'Give cover, and slow armor.'],
  [Terrain.Mountains]: ['Mountains', 'Closed to land units.'],
  [Terrain.City]: ['City', 'Infantry or armor takes it by walking in, once no unit holds it.'],
};

export const STOPPAGES: Record<Stoppage, string> = {
  besieged: 'Besieged: it cannot build or mend with an enemy beside it.',
  noSupply: 'Your army has used its supply. Take more cities to raise more.',
  noRoom: 'There is no free ground here for a new unit.',
};

/** A hex as a player would point it out: by the city on it, or the nearest that they know. */
export function placeName({ cities, grid }: Situation, hex: Hex): string {
  const city = lowest(cities.values(), (city) => grid.distance(hex, city.hex));
  if (city?.hex === hex) return city.name;
  return city ? `the ground near ${city.name}` : 'open ground';
}

export function contactName({ identity }: Pick<Contact, 'identity'>): string {
  return identity?.type ?? 'unknown unit';
}

export function describePlan(situation: Situation, plan: Plan): string {
  const { unit, level, goal, target, odds, route, turns } = plan;
  const place = placeName(situation, goal);
  const when = turns > 1 ? `, in ${count(turns, 'turn')}` : '';
  if (unit.task?.kind === 'disband') return 'Disbanding.';
  if (target && odds) return `Attacking ${contactName(target)}. ${describeOdds(odds)}`;
  if (route === null) return 'There is no way to get there.';
  if (level === 'reaction') return `Withdrawing to ${place} to mend.`;
  if (unit.task?.kind === 'wait') return 'Waiting this turn.';
  if (unit.task?.kind === 'attack') return 'Closing in to attack; out of reach this turn.';
  if (unit.task) return `Moving to ${place}${when}.`;
  if (plan.idle) return 'Nothing to do. Tap a place to send it there.';
  const posture = unit.posture?.kind ?? situation.view.forces.fallback;
  if (posture === 'guard') return `Guarding ${place}.`;
  if (posture === 'advance') return `Advancing on ${place}${when}.`;
  return situation.cities.get(goal)?.owner === null ? `Off to take ${place}${when}.` : 'Exploring.';
}

function describeOdds({ worst, best }: NonNullable<Plan['odds']>): string {
  const span = (low: number, high: number): string => (low === high ? `${low}` : `${low}–${high}`);
  const answer = worst.taken > 0 ? `takes ${span(best.taken, worst.taken)}` : 'takes none';
  const kill = worst.kills ? ', a sure kill' : best.kills ? ', and may kill' : '';
  const risk = worst.dies ? ' It may not survive.' : '';
  return `Deals ${span(worst.dealt, best.dealt)}, ${answer}${kill}.${risk}`;
}

export function ordinal(place: number): string {
  return `${place}${['st', 'nd', 'rd'].at(place - 1) ?? 'th'}`;
}
