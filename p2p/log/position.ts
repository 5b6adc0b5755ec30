import * as v from 'valibot';
import { integer } from '#core/schema.ts';
import { newGame } from '#core/setup.ts';
import type { GameState } from '#core/state.ts';
import { hexDigest, hexSchema } from '../codec.ts';
import { MAX_ROUNDS } from '../limits.ts';
import { startChain, type Chain } from './chain.ts';
import { setupOf, type Genesis } from './genesis.ts';
import { startingTable, type Table } from './table.ts';

const MARK_DIGITS = 32;
export const markSchema = hexSchema(MARK_DIGITS);
export const roundSchema = integer(1, MAX_ROUNDS + 1);
/** Where a log ends. */
export const placeSchema = v.strictObject({ round: roundSchema, mark: markSchema });
export type Place = v.InferOutput<typeof placeSchema>;

/** A game between two rounds: where its log ends, and the state and the table that the log gives. */
export interface Position {
  readonly genesis: Genesis;
  /** The number of the next record. Turns and decrees each take one, and it never goes back. */
  readonly round: number;
  /** The round in which the open turn began. After a rollback this, and not its number, names it. */
  readonly opened: number;
  readonly chain: Chain;
  readonly state: GameState;
  readonly table: Table;
}

export function startingPosition(genesis: Genesis): Position {
  const { charter } = genesis;
  const [chain, table] = [startChain(charter), startingTable(genesis)];
  return { genesis, round: 1, opened: 1, chain, table, state: newGame(setupOf(charter)) };
}

export function withTable(position: Position, table: Table): Position {
  const humans = table.roster.map(({ kind }) => kind === 'human');
  return { ...position, table, state: withHumans(position.state, humans) };
}

/** Someone who has taken a bot's seat has a person's say in a Verdict. */
export function withHumans(state: GameState, humans: readonly boolean[]): GameState {
  return { ...state, roles: state.roles.map((role, seat) => ({ ...role, human: humans[seat] })) };
}

/** Names a history. Two devices with the same mark agree on every order and on every seat. */
export function markOf({ chain, table }: Pick<Position, 'chain' | 'table'>): string {
  return hexDigest('mark', chain.head, table).slice(0, MARK_DIGITS);
}
