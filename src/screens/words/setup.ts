import { range } from '#core/pick.ts';
import { MAX_HANDICAP } from '#core/rules/ruleset.ts';
import { count } from './grammar.ts';

export const HANDICAPS = range(MAX_HANDICAP + 1);

/** By the number of extra units. */
export const HANDICAP_WORDS = HANDICAPS.map((extra) =>
  extra === 0 ? 'None' : count(extra, 'extra unit'),
);
