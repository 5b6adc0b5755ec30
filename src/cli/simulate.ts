import { writeFile } from 'node:fs/promises';
import { randomBytes } from '@noble/hashes/utils.js';
import { Command } from 'commander';
import { selfPlay } from '#core/bot/self-play.ts';
import { hashState } from '#core/hash.ts';
import { newGame } from '#core/setup.ts';
import type { GameState } from '#core/state.ts';
import { winnersOf } from '#core/view/view.ts';
import { simulateToFile } from '#p2p/files/simulated.ts';
import { MAX_SEED_LENGTH } from '#p2p/limits.ts';
import { matchFrom, withMatchOptions, type Match, type MatchFlags } from './match.ts';
import { withProgress } from './progress.ts';

export function simulateCommand(): Command {
  const command = new Command('simulate').description(
    'play one game between bots, and print how it ended',
  );
  return withMatchOptions(command)
    .option('--out <file>', 'save the game, to verify or to import and replay')
    .action(simulate);
}

async function simulate(flags: MatchFlags & { out?: string }): Promise<void> {
  const match = matchFrom(flags);
  const state = flags.out === undefined ? play(match) : await playAndSave(match, flags.out);
  const { outcome, standings } = state;
  if (!outcome) throw new Error('The game stopped without an ending.');

  const { ending, placings } = outcome;
  const [turns, winners, turnHash] = [state.turn - 1, winnersOf(outcome), hashState(state)];
  if (flags.json)
    return console.log(JSON.stringify({ turns, winners, ending, placings, turnHash }));
  console.log(`Seat ${winners.join(' and ')} won by ${ending} on turn ${turns} (${turnHash}).`);
  console.table(
    standings.map(({ cities, tenure }, seat) => ({
      bot: match.names[seat],
      place: placings[seat],
      cities,
      tenure,
    })),
  );
}

function play({ setup, strategies }: Match): GameState {
  return withProgress('Playing', (show) => {
    let state = newGame(setup);
    for ({ state } of selfPlay(state, strategies)) show((state.turn - 1) / state.turnLimit);
    return state;
  });
}

async function playAndSave({ setup, names, strategies }: Match, path: string): Promise<GameState> {
  if (setup.seed.length > MAX_SEED_LENGTH)
    throw new Error(`A saved game’s seed is at most ${MAX_SEED_LENGTH} characters.`);
  const entrants = names.map((name, seat) => ({ name, strategy: strategies[seat] }));
  const { end, file } = withProgress('Playing', (show) =>
    simulateToFile(setup, entrants, Date.now(), randomBytes, show),
  );
  await writeFile(path, file).catch((cause: unknown) => {
    throw new Error(
      `The file "${path}" cannot be written (${String((cause as NodeJS.ErrnoException).code)}).`,
      { cause },
    );
  });
  return end.state;
}
