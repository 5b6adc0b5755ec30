import { Command } from 'commander';
import { selfPlay } from '#core/bot/self-play.ts';
import { hashState } from '#core/hash.ts';
import { newGame } from '#core/setup.ts';
import { winnersOf } from '#core/view/view.ts';
import { matchFrom, withMatchOptions, type MatchFlags } from './match.ts';

export function simulateCommand(): Command {
  const command = new Command('simulate').description(
    'play one game between bots, and print how it ended',
  );
  return withMatchOptions(command).action(simulate);
}

function simulate(flags: MatchFlags): void {
  const { setup, names, strategies } = matchFrom(flags);
  let state = newGame(setup);
  for (const turn of selfPlay(state, strategies)) state = turn.state;
  const { outcome, standings } = state;
  if (!outcome) throw new Error('The game stopped without an ending.');

  const { ending, placings } = outcome;
  const [turns, winners, turnHash] = [state.turn - 1, winnersOf(outcome), hashState(state)];
  if (flags.json)
    return console.log(JSON.stringify({ turns, winners, ending, placings, turnHash }));
  console.log(`Seat ${winners.join(' and ')} won by ${ending} on turn ${turns} (${turnHash}).`);
  console.table(
    standings.map(({ cities, tenure }, seat) => ({
      bot: names[seat],
      place: placings[seat],
      cities,
      tenure,
    })),
  );
}
