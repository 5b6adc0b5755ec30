import * as v from 'valibot';
import { orderSchema } from '#core/orders/order.ts';
import { MAX_SEATS, MAX_TURNS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { digest, hexSchema } from '../codec.ts';
import { publicKeySchema, signatureSchema } from '../identity.ts';
import { MAX_ORDERS_PER_TURN } from '../limits.ts';
import type { Chain } from './chain.ts';
import { MAX_CLOCK_MS } from './pace.ts';
import { petitionSchema } from './petition.ts';
import { markSchema, roundSchema } from './position.ts';
import { revealSchema } from './seal.ts';
import { ticketSchema } from './ticket.ts';

export const ordersSchema = list(orderSchema, 0, MAX_ORDERS_PER_TURN + 1);

export const signedJournalSchema = v.strictObject({
  orders: ordersSchema,
  /** The seat's signature on the whole list. A bot's list, or an empty one, has none. */
  signature: v.nullable(signatureSchema),
});
export type SignedJournal = v.InferOutput<typeof signedJournalSchema>;

export const EMPTY_JOURNAL: SignedJournal = { orders: [], signature: null };

/** What a person gave, as against a bot that stood in for them. */
export function ownOrders({ orders, signature }: SignedJournal): SignedJournal['orders'] {
  return signature ? orders : [];
}

const common = {
  round: roundSchema,
  /** The mark of the history that it follows. */
  prior: markSchema,
  /** The seats that change hands. */
  tickets: list(ticketSchema, 0, MAX_SEATS),
  closer: publicKeySchema,
  signature: signatureSchema,
};

/** A closed turn. Timeouts, sequence numbers and the chain are worked out from it, not stored. */
const turnRecordSchema = v.strictObject({
  kind: v.literal('turn'),
  ...common,
  turn: integer(1, MAX_TURNS),
  /** One for each seat, in seat order. */
  journals: list(signedJournalSchema, 2, MAX_SEATS),
  /** The seats that a bot is to stand in for from the next turn. */
  standIns: list(seatSchema, 0, MAX_SEATS),
  /** By seat, in a game with a clock. No hash covers these. */
  reservesMs: list(integer(0, MAX_CLOCK_MS), 0, MAX_SEATS),
  /** By file, what opens the closer's seal. */
  reveal: v.nullable(revealSchema),
  activationHash: hexSchema(16),
  turnHash: hexSchema(16),
});
export type TurnRecord = v.InferOutput<typeof turnRecordSchema>;

const decreeRecordSchema = v.strictObject({
  kind: v.literal('decree'),
  ...common,
  petition: petitionSchema,
});
export type DecreeRecord = v.InferOutput<typeof decreeRecordSchema>;

/** One round of the log. */
export const recordSchema = v.variant('kind', [turnRecordSchema, decreeRecordSchema]);
export type LogRecord = TurnRecord | DecreeRecord;

/** The turn that a record opens again, if it is a rollback. */
export function rollbackIn(record: LogRecord): number | undefined {
  const decree = record.kind === 'decree' ? record.petition.decree : undefined;
  return decree?.kind === 'rollback' ? decree.turn : undefined;
}

export function isRecovery(record: LogRecord): boolean {
  return record.kind === 'decree' && record.petition.decree.kind === 'recover';
}

/** What the closer signs: the log up to and including this turn, and what it made of it. */
export function closingDigest(
  chain: Chain,
  record: Omit<TurnRecord, 'closer' | 'signature'>,
): Uint8Array {
  const { prior, tickets, standIns, reservesMs, reveal, activationHash, turnHash } = record;
  const signed = record.journals.map(({ signature }) => signature !== null);
  const business = [tickets, standIns, reservesMs, reveal];
  return digest('close', chain.head, prior, signed, ...business, activationHash, turnHash);
}
