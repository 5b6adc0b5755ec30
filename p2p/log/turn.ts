import { closeOrders, resolveTurn } from '#core/turn.ts';
import type { Observation } from '#core/view/observation.ts';
import { isSignedBy, type Identity } from '../identity.ts';
import { failed, ok, type Result } from '../result.ts';
import { extendChain } from './chain.ts';
import type { RecordFault } from './faults.ts';
import { isSeated, keyOf } from './genesis.ts';
import { Journal } from './journal.ts';
import type { Position } from './position.ts';
import { closingDigest, type SignedJournal, type TurnRecord } from './record.ts';

/** A turn record, and what it did to the game. */
export interface PlayedTurn {
  readonly record: TurnRecord;
  readonly before: Position;
  readonly after: Position;
  readonly streams: readonly Observation[][];
}

/** Resolves the open turn with journals that are already checked, and signs its record. */
export function closeTurn(
  before: Position,
  journals: SignedJournal[],
  closer: Identity,
): PlayedTurn {
  const orders = journals.map((journal) => journal.orders);
  const chain = extendChain(before.chain, before.state, orders);
  const { state, streams, ...hashes } = resolveTurn(closeOrders(before.state, orders));
  const signature = closer.sign(closingDigest(chain, hashes));
  const record = { turn: before.state.turn, journals, ...hashes, closer: closer.key, signature };
  return { record, before, after: { ...before, chain, state }, streams };
}

/** Plays a turn that someone else closed, trusting none of it. It never runs a bot. */
export function applyTurn(before: Position, record: TurnRecord): Result<PlayedTurn, RecordFault> {
  const { roster } = before.genesis.charter;
  const { turn, outcome } = before.state;
  if (record.turn !== turn || outcome || record.journals.length !== roster.length) {
    return failed('wrongTurn');
  }
  const orders = record.journals.map((journal) => journal.orders);
  const chain = extendChain(before.chain, before.state, orders);
  const mayClose = isSeated(roster, record.closer);
  if (!mayClose || !isSignedBy(record.closer, closingDigest(chain, record), record.signature)) {
    return failed('badCloserSignature');
  }
  for (const [seat, journal] of record.journals.entries()) {
    const fault = checkJournal(before, seat, journal);
    if (fault) return failed(fault);
  }

  const closed = closeOrders(before.state, orders);
  if (closed.activationHash !== record.activationHash) return failed('activationHashDiffers');
  const { state, streams, turnHash } = resolveTurn(closed);
  if (turnHash !== record.turnHash) return failed('turnHashDiffers');
  return ok({ record, before, after: { ...before, chain, state }, streams });
}

function checkJournal(
  position: Position,
  seat: number,
  { orders, signature }: SignedJournal,
): RecordFault | undefined {
  const { journal, fault } = Journal.open(position, seat).append(orders);
  if (fault) return 'illegalOrder';
  const key = keyOf(position.genesis.charter.roster[seat]);
  const genuine =
    key === undefined || orders.length === 0
      ? signature === null
      : signature !== null && isSignedBy(key, journal.digest(), signature);
  return genuine ? undefined : 'badSeatSignature';
}
