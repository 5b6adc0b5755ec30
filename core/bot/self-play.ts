import { isInPlay } from '../orders/check.ts';
import { viewOf, type GameState } from '../state.ts';
import { closeOrders, resolveTurn, type ResolvedTurn } from '../turn.ts';
import { botOrders } from './bot.ts';
import type { BotLevel } from './levels.ts';

/** Plays a game to its end with a bot in every seat, yielding each turn. */
export function* selfPlay(start: GameState, bots: readonly BotLevel[]): Generator<ResolvedTurn> {
  for (let state = start; state.outcome === null;) {
    const orders = bots.map((level, seat) =>
      isInPlay(state, seat) ? botOrders(viewOf(state, seat), level) : [],
    );
    const turn = resolveTurn(closeOrders(state, orders));
    yield turn;
    state = turn.state;
  }
}
