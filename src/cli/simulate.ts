import { Command, Option } from 'commander';
import { BOT_LEVELS, type BotLevel } from '#core/bot/levels.ts';
import { selfPlay } from '#core/bot/self-play.ts';
import { hashState } from '#core/hash.ts';
import { range } from '#core/pick.ts';
import { MAP_SIZES, MAX_SEATS, sizeFor, type MapSize } from '#core/rules/ruleset.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { newGame } from '#core/setup.ts';
import { winnersOf } from '#core/view/view.ts';
import { listOf, wholeNumber } from './options.ts';

interface Flags {
  seats: number;
  size?: MapSize;
  seed: string;
  bots: BotLevel[];
  json?: boolean;
}

export function simulateCommand(): Command {
  return new Command('simulate')
    .description('play one game between bots, and print how it ended')
    .option('--seats <number>', 'how many bots play', wholeNumber(2, MAX_SEATS), 4)
    .addOption(new Option('--size <size>', 'map size (default: to fit)').choices(MAP_SIZES))
    .option('--seed <text>', 'the same seed gives the same game', '1')
    .option('--bots <levels>', 'levels by seat; a short list repeats', listOf(BOT_LEVELS), [
      'normal',
    ])
    .addOption(new Option('--rules <name>', 'ruleset').choices([STANDARD_RULES.name]))
    .option('--json', 'print one JSON object')
    .action(simulate);
}

function simulate({ seats, size, seed, bots, json }: Flags): void {
  if (bots.length > seats) throw new Error(`--bots names ${bots.length} bots for ${seats} seats.`);
  const rules = STANDARD_RULES;
  const levels = range(seats).map((seat) => bots[seat % bots.length]);
  let state = newGame({ rules, seed, seats, size: size ?? sizeFor(rules, seats) });
  for (const turn of selfPlay(state, levels)) state = turn.state;
  const { outcome, standings } = state;
  if (!outcome) throw new Error('The game stopped without an ending.');

  const { ending, placings } = outcome;
  const [turns, winners, turnHash] = [state.turn - 1, winnersOf(outcome), hashState(state)];
  if (json) return console.log(JSON.stringify({ turns, winners, ending, placings, turnHash }));
  console.log(`Seat ${winners.join(' and ')} won by ${ending} on turn ${turns} (${turnHash}).`);
  console.table(
    standings.map(({ cities, tenure }, seat) => ({
      bot: levels[seat],
      place: placings[seat],
      cities,
      tenure,
    })),
  );
}
