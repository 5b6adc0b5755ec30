import type { Order } from '../orders/order.ts';
import { viewOf, type GameState } from '../state.ts';
import { closeOrders, resolveTurn, type ResolvedTurn } from '../turn.ts';
import { isInPlay } from '../view/sides.ts';
import type { PlayerView } from '../view/view.ts';

/** Anything that can play a seat. */
export type Strategy = (view: PlayerView) => Order[];

/** Plays a game to its end with a strategy in every seat, yielding each turn. */
export function* selfPlay(
  start: GameState,
  strategies: readonly Strategy[],
): Generator<ResolvedTurn> {
  for (let state = start; state.outcome === null;) {
    const orders = strategies.map((play, seat) =>
      isInPlay(state, seat) ? play(viewOf(state, seat)) : [],
    );
    const turn = resolveTurn(closeOrders(state, orders));
    yield turn;
    state = turn.state;
  }
}
