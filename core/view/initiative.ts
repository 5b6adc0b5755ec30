import type { Ruleset, UnitType } from '../rules/ruleset.ts';
import type { Condition } from './knowledge.ts';

export type Pace = 'slow' | 'middling' | 'fast';

/** The higher acts first. With no condition to go on, this is as much as an onlooker can tell. */
export function initiativeOf(
  rules: Ruleset,
  type: UnitType,
  condition: Pick<Condition, 'hitPoints' | 'stance'> | null,
): number {
  const { initiative } = rules.units[type];
  if (rules.initiativeTier === 'type' || !condition) return initiative;
  const modifiers = rules.initiativeModifiers;
  const wounds = 2 * condition.hitPoints <= rules.hitPoints ? modifiers.halfHealth : 0;
  return initiative + modifiers[condition.stance] + wounds;
}

export function paceOf(initiative: number): Pace {
  return initiative <= 4 ? 'slow' : initiative <= 6 ? 'middling' : 'fast';
}
