import { COURIER_RULES } from '../couriers/rules.ts';
import type { Ruleset, RulesetName } from './ruleset.ts';
import { STANDARD_RULES } from './standard.ts';

export const RULESETS: Record<RulesetName, Ruleset> = {
  standard: STANDARD_RULES,
  couriers: { ...STANDARD_RULES, name: 'couriers', couriers: COURIER_RULES },
};
