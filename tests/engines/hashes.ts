import { turnsOf, VARIED_GAMES } from '../games.ts';

/** Both hashes of every turn of some games. Maps, bots and the Cascade all run in the engine on trial. */
export const HASHES = VARIED_GAMES.flatMap(({ start, names }) =>
  ['one', 'two'].flatMap((seed) =>
    turnsOf(start(seed), names).map(({ activationHash, turnHash }) => activationHash + turnHash),
  ),
);
