import { isInPlay } from '#core/view/sides.ts';
import { isCommitted, type Order } from '#core/orders/order.ts';
import type { GameState } from '#core/state.ts';
import { hexDigest } from '../codec.ts';
import type { Charter } from './genesis.ts';

/** The end of the log: how many entries it has, and a hash that commits to them all. */
export interface Chain {
  readonly seq: number;
  readonly head: string;
}

export function startChain(charter: Charter): Chain {
  return { seq: 0, head: hexDigest('genesis', charter) };
}

/**
 * Chains a turn: each seat's orders in seat order, a timeout for each seat that had not committed,
 * then the close. Arrival, host and signatures are left out, so the same orders give the same chain
 * however they travelled.
 */
export function extendChain(
  chain: Chain,
  state: GameState,
  orders: readonly (readonly Order[])[],
): Chain {
  const { turn } = state;
  const entries = [
    ...orders.flatMap((list, seat) => list.map((order, i) => ['order', turn, seat, i, order])),
    ...orders.flatMap((list, seat) =>
      isInPlay(state, seat) && !isCommitted(list) ? [['timeout', turn, seat]] : [],
    ),
    ['close', turn],
  ];
  return entries.reduce(withEntry, chain);
}

/** The chain goes on through a rollback, so that orders signed for an undone turn cannot be used again. */
export function rewindChain(chain: Chain, turn: number): Chain {
  return withEntry(chain, ['rollback', turn]);
}

function withEntry({ seq, head }: Chain, entry: unknown): Chain {
  return { seq: seq + 1, head: hexDigest('entry', head, seq + 1, entry) };
}
