import type { GameState } from '#core/state.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import type { Observation } from '#core/view/observation.ts';
import { isSignedBy, type Identity, type PublicKey } from '../identity.ts';
import { failed, ok, type Result } from '../result.ts';
import { extendChain, type Chain } from './chain.ts';
import type { RecordFault } from './faults.ts';
import { keyOf, seatsOf, type Player } from './genesis.ts';
import { Journal } from './journal.ts';
import { markOf, withTable, type Position } from './position.ts';
import { closingDigest, ownOrders, type SignedJournal, type TurnRecord } from './record.ts';
import { answerDigest, commitmentOf, type Seal } from './seal.ts';
import { closerOf, isMember, tableAfter } from './table.ts';
import { areValid, withTickets, type Ticket } from './ticket.ts';

/** A turn record, and what it did to the game. */
export interface PlayedTurn {
  readonly record: TurnRecord;
  readonly before: Position;
  readonly after: Position;
  readonly streams: readonly Observation[][];
}

/** What a closer decides, apart from the orders. */
export type Business = Pick<TurnRecord, 'tickets' | 'standIns' | 'reservesMs' | 'reveal'>;

const NO_BUSINESS: Business = { tickets: [], standIns: [], reservesMs: [], reveal: null };

type Commitment = Pick<Seal, 'seats' | 'commitment'>;

/** Resolves the open turn with journals that are already checked, and signs its record. */
export function closeTurn(
  before: Position,
  journals: SignedJournal[],
  closer: Identity,
  business: Partial<Business> = {},
): PlayedTurn {
  const orders = journals.map((journal) => journal.orders);
  const chain = extendChain(before.chain, before.state, orders);
  const { state, streams, ...hashes } = resolveTurn(closeOrders(before.state, orders));
  const place = { round: before.round, turn: before.state.turn, prior: markOf(before) };
  const body = {
    kind: 'turn',
    ...place,
    journals,
    ...NO_BUSINESS,
    ...business,
    ...hashes,
  } as const;
  const record = {
    ...body,
    closer: closer.key,
    signature: closer.sign(closingDigest(chain, body)),
  };
  return { record, before, after: positionAfter(before, record, chain, state), streams };
}

/** Plays a turn that someone else closed, trusting none of it. It never runs a bot. */
export function applyTurn(before: Position, record: TurnRecord): Result<PlayedTurn, RecordFault> {
  const { table, state: open } = before;
  const { journals, tickets, standIns, closer } = record;
  if (record.turn !== open.turn || open.outcome || journals.length !== table.roster.length) {
    return failed('wrongTurn');
  }
  const orders = journals.map((journal) => journal.orders);
  const chain = extendChain(before.chain, open, orders);
  const roster = withTickets(table.roster, tickets);
  const mayClose =
    isMember(table, closer, roster) && closer === (closerOf(table, roster) ?? closer);
  if (!mayClose || !isSignedBy(closer, closingDigest(chain, record), record.signature)) {
    return failed('badCloserSignature');
  }
  const areOwned = standIns.every((seat) => roster.at(seat)?.kind === 'human');
  if (!areOwned || !areValid(before, tickets)) return failed('badSeatChange');
  if (!isRevealed(before, roster, record)) return failed('brokenSeal');
  const seal = commitmentIn(before, record);
  for (const [seat, journal] of journals.entries()) {
    const fault = checkJournal(before, tickets, seat, journal, seal);
    if (fault) return failed(fault === 'badSeatSignature' && seal ? 'brokenSeal' : fault);
  }

  const closed = closeOrders(open, orders);
  if (closed.activationHash !== record.activationHash) return failed('activationHashDiffers');
  const { state, streams, turnHash } = resolveTurn(closed);
  if (turnHash !== record.turnHash) return failed('turnHashDiffers');
  return ok({ record, before, after: positionAfter(before, record, chain, state), streams });
}

/** What the closer of a turn by file must have committed to, going by the turn's record. */
export function commitmentIn(before: Position, record: TurnRecord): Commitment | undefined {
  const { reveal, journals } = record;
  if (!reveal) return undefined;
  const commitment = commitmentOf(before, reveal, (seat) => ownOrders(journals[seat]));
  return { seats: reveal.seats, commitment };
}

/**
 * A seat that is changing hands may have been last signed for by either of them. By file, everyone
 * but the closer signs the closer's commitment with their orders.
 */
export function checkJournal(
  position: Position,
  tickets: readonly Ticket[],
  seat: number,
  { orders, signature }: SignedJournal,
  seal?: Commitment,
): RecordFault | undefined {
  const { table } = position;
  const { journal, fault } = Journal.open(position, seat).append(orders);
  if (fault) return 'illegalOrder';
  const owner = keyOf(table.roster[seat]);
  const closer = closerOf(table, withTickets(table.roster, tickets));
  const hasSigned = (key: PublicKey | undefined, signature: Uint8Array): boolean => {
    const isPlain = closer === undefined || key === closer;
    const signed = isPlain
      ? journal.digest()
      : seal && !seal.seats.includes(seat) && answerDigest(seal.commitment, journal.digest());
    return !!key && !!signed && isSignedBy(key, signed, signature);
  };
  const signers = [owner, tickets.find((ticket) => ticket.seat === seat)?.key];
  const isGenuine = signature
    ? orders.length > 0 && signers.some((key) => hasSigned(key, signature))
    : orders.length === 0 || owner === undefined || table.standIns[seat];
  return isGenuine ? undefined : 'badSeatSignature';
}

/** Only a seat that the closer took up during the turn may be left out of its seal. */
function isRevealed({ table }: Position, roster: readonly Player[], record: TurnRecord): boolean {
  const [{ mode }, { reveal, closer }] = [table, record];
  if (mode.kind !== 'file' || !reveal) return mode.kind !== 'file' && !reveal;
  const held = seatsOf(roster, closer).filter((seat) => keyOf(table.roster[seat]) === closer);
  return (
    reveal.seats.every((seat) => seat < roster.length) &&
    [mode.closer, ...held].every((seat) => reveal.seats.includes(seat))
  );
}

function positionAfter(
  before: Position,
  record: TurnRecord,
  chain: Chain,
  state: GameState,
): Position {
  const round = before.round + 1;
  const table = tableAfter(before.table, record, state);
  return withTable({ ...before, round, opened: round, chain, state }, table);
}
