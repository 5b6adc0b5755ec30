import { isInPlay } from '#core/view/sides.ts';
import { newGame } from '#core/setup.ts';
import type { GameState } from '#core/state.ts';
import { startChain, type Chain } from './chain.ts';
import { setupOf, type Genesis } from './genesis.ts';

/** A game between two turns: where its log ends, and the state that the log gives. */
export interface Position {
  readonly genesis: Genesis;
  readonly chain: Chain;
  readonly state: GameState;
}

export function startingPosition(genesis: Genesis): Position {
  const { charter } = genesis;
  return { genesis, chain: startChain(charter), state: newGame(setupOf(charter)) };
}

/** The seats that a turn waits for, and that vote to close it. */
export function humansInPlay({ genesis, state }: Position): number[] {
  return genesis.charter.roster.flatMap(({ kind }, seat) =>
    kind === 'human' && isInPlay(state, seat) ? [seat] : [],
  );
}
