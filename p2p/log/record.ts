import * as v from 'valibot';
import { orderSchema } from '#core/orders/order.ts';
import { MAX_SEATS, MAX_TURNS } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { digest, hexSchema } from '../codec.ts';
import { publicKeySchema, signatureSchema } from '../identity.ts';
import { MAX_ORDERS_PER_TURN } from '../limits.ts';
import type { Chain } from './chain.ts';
import { MAX_CLOCK_MS } from './pace.ts';
import { markSchema } from './position.ts';
import { ticketSchema } from './ticket.ts';

export const signedJournalSchema = v.strictObject({
  orders: list(orderSchema, 0, MAX_ORDERS_PER_TURN + 1),
  /** The seat's signature on the whole list. A bot's list, or an empty one, has none. */
  signature: v.nullable(signatureSchema),
});
export type SignedJournal = v.InferOutput<typeof signedJournalSchema>;

export const EMPTY_JOURNAL: SignedJournal = { orders: [], signature: null };

/** What a person gave, as against a bot that stood in for them. */
export function ownOrders({ orders, signature }: SignedJournal): SignedJournal['orders'] {
  return signature ? orders : [];
}

/** A closed turn. Timeouts, sequence numbers and the chain are worked out from it, not stored. */
export const turnRecordSchema = v.strictObject({
  turn: integer(1, MAX_TURNS),
  /** The mark of the history that it follows. */
  prior: markSchema,
  /** One for each seat, in seat order. */
  journals: list(signedJournalSchema, 2, MAX_SEATS),
  /** The seats that change hands, and those that a bot is to stand in for from the next turn. */
  tickets: list(ticketSchema, 0, MAX_SEATS),
  standIns: list(integer(0, MAX_SEATS - 1), 0, MAX_SEATS),
  /** By seat, in a game with a clock. No hash covers these. */
  reservesMs: list(integer(0, MAX_CLOCK_MS), 0, MAX_SEATS),
  activationHash: hexSchema(16),
  turnHash: hexSchema(16),
  closer: publicKeySchema,
  signature: signatureSchema,
});
export type TurnRecord = v.InferOutput<typeof turnRecordSchema>;

/** What the closer signs: the log up to and including this turn, and what it made of it. */
export function closingDigest(
  chain: Chain,
  record: Omit<TurnRecord, 'closer' | 'signature'>,
): Uint8Array {
  const { prior, tickets, standIns, reservesMs, activationHash, turnHash } = record;
  const signed = record.journals.map(({ signature }) => signature !== null);
  return digest(
    'close',
    chain.head,
    prior,
    signed,
    tickets,
    standIns,
    reservesMs,
    activationHash,
    turnHash,
  );
}
