import * as v from 'valibot';
import { expect, test } from 'vitest';
import { rulesetSchema } from './ruleset.ts';
import { STANDARD_RULES } from './standard.ts';

test.each([
  ['a new number', true, ({ units }) => (units.armor.move = 5)],
  ['a land unit that dives', false, ({ units }) => (units.armor.dives = true)],
  ['a ship that captures', false, ({ units }) => (units.destroyer.captures = true)],
  ['a bomber that floats', false, ({ units }) => (units.bomber.domain = 'sea')],
  ['a ship among the starting units', false, (rules) => rules.startingUnits.push('battleship')],
  ['more cities than the map has room for', false, ({ sizes }) => (sizes.huge.citiesPerSeat = 300)],
])('a ruleset with %s is accepted: %s', (_, accepted, change) => {
  const rules = structuredClone(STANDARD_RULES);
  change(rules);
  expect(v.is(rulesetSchema, rules)).toBe(accepted);
});
