import { CONTESTANTS } from '#core/bot/contestants.ts';
import { selfPlay } from '#core/bot/self-play.ts';
import { sizeFor } from '#core/rules/ruleset.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { botSeats, newGame } from '#core/setup.ts';
import { RULESETS } from '#core/rules/rulesets.ts';

export function startOf(seed, count, { teams = [], handicaps = [], ...changes } = {}) {
  const seats = botSeats(count).map((seat, index) => ({
    ...seat,
    team: teams[index] ?? null,
    handicap: handicaps[index] ?? 0,
  }));
  const size = sizeFor(STANDARD_RULES, count);
  return newGame({
    rules: STANDARD_RULES,
    seed: String(seed),
    size,
    style: 'continents',
    seats,
    ...changes,
  });
}

/** Every turn of a game between the named contestants. */
export function turnsOf(start, names) {
  return [
    ...selfPlay(
      start,
      names.map((name) => CONTESTANTS[name]),
    ),
  ];
}

/** Games that between them have every style, both Tiers, teams, a handicap and all eight types. */
export const VARIED_GAMES = [
  { names: ['hard', 'easy', 'normal', 'easy'], style: 'continents' },
  { names: ['easy', 'easy', 'only-submarine', 'only-bomber'], style: 'islands' },
  { names: ['easy', 'hard', 'only-fighter', 'easy'], style: 'islands', teams: [1, 2, 1, 2] },
  {
    names: ['easy', 'only-bomber', 'easy'],
    style: 'pangaea',
    handicaps: [4],
    rules: { ...STANDARD_RULES, initiativeTier: 'condition' },
  },
].map(gameOf);

export const COURIER_GAMES = [
  { names: ['hard', 'normal', 'hard', 'only-bomber'], style: 'pangaea' },
  { names: ['hard', 'easy', 'only-submarine', 'hard', 'normal'], teams: [1, null, null, 1] },
].map((options) => gameOf({ ...options, rules: RULESETS.couriers }));

export const ALL_GAMES = [...VARIED_GAMES, ...COURIER_GAMES];

function gameOf({ names, ...options }) {
  return { names, start: (seed) => startOf(seed, names.length, options) };
}
