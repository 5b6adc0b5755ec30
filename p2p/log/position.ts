import { newGame } from '#core/setup.ts';
import type { GameState } from '#core/state.ts';
import { hexDigest, hexSchema } from '../codec.ts';
import { startChain, type Chain } from './chain.ts';
import { setupOf, type Genesis } from './genesis.ts';
import { startingTable, type Table } from './table.ts';

const MARK_DIGITS = 32;
export const markSchema = hexSchema(MARK_DIGITS);

/** A game between two turns: where its log ends, and the state and the table that the log gives. */
export interface Position {
  readonly genesis: Genesis;
  readonly chain: Chain;
  readonly state: GameState;
  readonly table: Table;
}

export function startingPosition(genesis: Genesis): Position {
  const { charter } = genesis;
  const [chain, table] = [startChain(charter), startingTable(genesis)];
  return { genesis, chain, table, state: newGame(setupOf(charter)) };
}

/** Names a history. Two devices with the same mark agree on every order and on every seat. */
export function markOf({ chain, table }: Pick<Position, 'chain' | 'table'>): string {
  return hexDigest('mark', chain.head, table).slice(0, MARK_DIGITS);
}
