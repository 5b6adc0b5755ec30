import { ayesOf } from '../log/petition.ts';
import { isTurn, type Played } from '../log/replay.ts';
import type { Seal } from '../log/seal.ts';
import { commitmentIn } from '../log/turn.ts';

/**
 * Whether a round that came after a seal breaks it. A closer must close the turn with the orders that
 * it sealed, and may not first slip out of the role or the mode. The others can still put it out.
 */
export function isBreach(seal: Seal, played: Played): boolean {
  const { before, record } = played;
  if (before.chain.head !== seal.head || before.table.mode.kind !== 'file') return false;
  if (isTurn(played)) {
    const isSealers = record.closer === seal.key;
    return isSealers && commitmentIn(before, played.record)?.commitment !== seal.commitment;
  }
  const { petition } = played.record;
  const { kind } = petition.decree;
  if (kind === 'newCloser') return ayesOf(petition).includes(seal.key);
  return (kind === 'switch' || kind === 'gather') && record.closer === seal.key;
}

/** One closer's two seals on one turn must be of the same orders. */
export function areAtOdds(one: Seal, other: Seal): boolean {
  return one.head === other.head && one.key === other.key && one.commitment !== other.commitment;
}
