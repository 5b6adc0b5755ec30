import type { Onlooker } from '#core/cascade/field.ts';
import type { Order } from '#core/orders/order.ts';
import { newGame } from '#core/setup.ts';
import type { GameState } from '#core/state.ts';
import { closeOrders, resolveTurn, type ResolvedTurn } from '#core/turn.ts';
import { setupOf, type Genesis } from './genesis.ts';
import { withHumans } from './position.ts';
import { rollbackIn, type LogRecord } from './record.ts';

const TURNS_PER_CHECKPOINT = 8;

/**
 * The turns of a sound log that no rollback has undone, from which the game can be had as it stood at
 * any of them. It checks nothing, and keeps a state every few turns so that seeking is quick.
 */
export class Chronicle {
  /** How many of the log's records it has been given. */
  rounds = 0;
  private readonly turns: { orders: Order[][]; humans: readonly boolean[] }[] = [];
  private readonly checkpoints: GameState[] = [];
  private humans: readonly boolean[];

  constructor(
    private readonly genesis: Genesis,
    records: readonly LogRecord[] = [],
  ) {
    this.humans = genesis.charter.roster.map(({ kind }) => kind === 'human');
    for (const record of records) this.add(record);
  }

  add(record: LogRecord): void {
    const [{ humans }, reopened] = [this, rollbackIn(record)];
    if (record.kind === 'turn')
      this.turns.push({ orders: record.journals.map(({ orders }) => orders), humans });
    if (reopened !== undefined) {
      this.turns.splice(reopened - 1);
      this.checkpoints.splice(checkpointFor(reopened) + 1);
    }
    for (const { seat } of record.tickets) this.humans = this.humans.with(seat, true);
    this.rounds++;
  }

  /** The state with which a turn opened. */
  stateAt(turn: number): GameState {
    const { checkpoints } = this;
    checkpoints[0] ??= newGame(setupOf(this.genesis.charter));
    let state = checkpoints[Math.min(checkpointFor(turn), checkpoints.length - 1)];
    while (state.turn < turn) state = this.after(state);
    return state;
  }

  /** The state with which the next turn opened. */
  after(before: GameState): GameState {
    const [{ checkpoints }, { state }] = [this, this.resolve(before)];
    if (checkpointFor(state.turn) === checkpoints.length) checkpoints.push(state);
    return state;
  }

  /** Plays again the turn that opened with a state. */
  resolve(state: GameState, onlooker?: Onlooker): ResolvedTurn {
    const { orders, humans } = this.turns[state.turn - 1];
    return resolveTurn(closeOrders(withHumans(state, humans), orders), onlooker);
  }
}

function checkpointFor(turn: number): number {
  return Math.floor((turn - 1) / TURNS_PER_CHECKPOINT);
}
