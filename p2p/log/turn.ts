import type { GameState } from '#core/state.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import type { Observation } from '#core/view/observation.ts';
import { isSignedBy, type Identity } from '../identity.ts';
import { failed, ok, type Result } from '../result.ts';
import { extendChain, type Chain } from './chain.ts';
import type { RecordFault } from './faults.ts';
import { keyOf } from './genesis.ts';
import { Journal } from './journal.ts';
import { markOf, type Position } from './position.ts';
import { closingDigest, type SignedJournal, type TurnRecord } from './record.ts';
import { isMember, tableAfter } from './table.ts';
import { isValid, withTickets, type Ticket } from './ticket.ts';

/** A turn record, and what it did to the game. */
export interface PlayedTurn {
  readonly record: TurnRecord;
  readonly before: Position;
  readonly after: Position;
  readonly streams: readonly Observation[][];
}

/** What a closer decides, apart from the orders. */
export type Business = Pick<TurnRecord, 'tickets' | 'standIns' | 'reservesMs'>;

const NO_BUSINESS: Business = { tickets: [], standIns: [], reservesMs: [] };

/** Resolves the open turn with journals that are already checked, and signs its record. */
export function closeTurn(
  before: Position,
  journals: SignedJournal[],
  closer: Identity,
  business: Business = NO_BUSINESS,
): PlayedTurn {
  const orders = journals.map((journal) => journal.orders);
  const chain = extendChain(before.chain, before.state, orders);
  const { state, streams, ...hashes } = resolveTurn(closeOrders(before.state, orders));
  const body = { turn: before.state.turn, prior: markOf(before), journals, ...business, ...hashes };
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
  if (record.prior !== markOf(before)) return failed('otherHistory');
  const orders = journals.map((journal) => journal.orders);
  const chain = extendChain(before.chain, open, orders);
  const roster = withTickets(table.roster, tickets);
  const mayClose = isMember(table, closer, roster);
  if (!mayClose || !isSignedBy(closer, closingDigest(chain, record), record.signature)) {
    return failed('badCloserSignature');
  }
  const isOneEach = new Set(tickets.map(({ seat }) => seat)).size === tickets.length;
  const areOwned = standIns.every((seat) => roster.at(seat)?.kind === 'human');
  if (!isOneEach || !areOwned || !tickets.every((ticket) => isValid(before, ticket))) {
    return failed('badSeatChange');
  }
  for (const [seat, journal] of journals.entries()) {
    const fault = checkJournal(before, tickets, seat, journal);
    if (fault) return failed(fault);
  }

  const closed = closeOrders(open, orders);
  if (closed.activationHash !== record.activationHash) return failed('activationHashDiffers');
  const { state, streams, turnHash } = resolveTurn(closed);
  if (turnHash !== record.turnHash) return failed('turnHashDiffers');
  return ok({ record, before, after: positionAfter(before, record, chain, state), streams });
}

/** A seat that is changing hands may have been last signed for by either of them. */
export function checkJournal(
  position: Position,
  tickets: readonly Ticket[],
  seat: number,
  { orders, signature }: SignedJournal,
): RecordFault | undefined {
  const { journal, fault } = Journal.open(position, seat).append(orders);
  if (fault) return 'illegalOrder';
  const owner = keyOf(position.table.roster[seat]);
  const signers = [owner, tickets.find((ticket) => ticket.seat === seat)?.key];
  const isGenuine = signature
    ? orders.length > 0 &&
      signers.some((key) => key && isSignedBy(key, journal.digest(), signature))
    : orders.length === 0 || owner === undefined || position.table.standIns[seat];
  return isGenuine ? undefined : 'badSeatSignature';
}

function positionAfter(
  before: Position,
  record: TurnRecord,
  chain: Chain,
  state: GameState,
): Position {
  const table = tableAfter(before.table, record, state);
  // Someone who has taken a bot's seat now has a person's say in a Verdict.
  const roles = state.roles.map((role, seat) => ({
    ...role,
    human: table.roster[seat].kind === 'human',
  }));
  return { genesis: before.genesis, chain, table, state: { ...state, roles } };
}
