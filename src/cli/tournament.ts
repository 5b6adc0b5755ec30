import { Command } from 'commander';
import { playAndSummarise, resultsOf, type Results } from '#core/bot/tournament.ts';
import { range } from '#core/pick.ts';
import { UNIT_TYPES } from '#core/rules/ruleset.ts';
import { newGame } from '#core/setup.ts';
import { matchFrom, withMatchOptions, type MatchFlags } from './match.ts';
import { wholeNumber } from './options.ts';
import { withProgress } from './progress.ts';

const MAX_GAMES = 100_000;

export function tournamentCommand(): Command {
  const command = new Command('tournament')
    .description('play many games between bots, and print how they went')
    .option('--games <number>', 'how many games', wholeNumber(1, MAX_GAMES), 100);
  return withMatchOptions(command).action(tournament);
}

function tournament(flags: MatchFlags & { games: number }): void {
  const { setup, names, strategies } = matchFrom(flags);
  const games = withProgress('Playing', (show) =>
    range(flags.games).map((played) => {
      show(played / flags.games);
      return playAndSummarise(
        newGame({ ...setup, seed: `${setup.seed}/${played + 1}` }),
        strategies,
      );
    }),
  );
  const results = resultsOf(games);
  if (flags.json) console.log(JSON.stringify({ ...results, bots: names }));
  else print(results, names);
}

function print(results: Results, names: readonly string[]): void {
  const { games, winsBySeat, endings, built, kills } = results;
  const share = (count: number): string => `${((100 * count) / games).toFixed(1)}%`;
  console.table(winsBySeat.map((wins, seat) => ({ bot: names[seat], wins: share(wins) })));
  console.table(
    Object.fromEntries(
      UNIT_TYPES.map((type) => [type, { built: built[type], kills: kills[type] }]),
    ),
  );
  const byEnding = Object.entries(endings).map(([ending, count]) => `${ending} ${share(count)}`);
  console.log(
    [
      `${games} games: ${byEnding.join(', ')}.`,
      `Median first contact on turn ${results.medianFirstContact}, and end on turn ${results.medianTurns}.`,
      `${share(results.endedEarly)} ended before the turn limit.`,
      `A city was taken across water in ${share(results.crossedWater)}, and a rival's in ${share(results.invaded)}.`,
    ].join('\n'),
  );
}
