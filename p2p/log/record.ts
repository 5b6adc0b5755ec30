import * as v from 'valibot';
import { orderSchema } from '#core/orders/order.ts';
import { MAX_SEATS, MAX_TURNS } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { digest, hexSchema } from '../codec.ts';
import { publicKeySchema, signatureSchema } from '../identity.ts';
import { MAX_ORDERS_PER_TURN } from '../limits.ts';
import type { Chain } from './chain.ts';

export const signedJournalSchema = v.strictObject({
  orders: list(orderSchema, 0, MAX_ORDERS_PER_TURN + 1),
  /** The seat's signature on the whole list. A bot's list, or an empty one, has none. */
  signature: v.nullable(signatureSchema),
});
export type SignedJournal = v.InferOutput<typeof signedJournalSchema>;

export const EMPTY_JOURNAL: SignedJournal = { orders: [], signature: null };

/** A closed turn. Timeouts, sequence numbers and the chain are worked out from it, not stored. */
export const turnRecordSchema = v.strictObject({
  turn: integer(1, MAX_TURNS),
  /** One for each seat, in seat order. */
  journals: list(signedJournalSchema, 2, MAX_SEATS),
  activationHash: hexSchema(16),
  turnHash: hexSchema(16),
  closer: publicKeySchema,
  signature: signatureSchema,
});
export type TurnRecord = v.InferOutput<typeof turnRecordSchema>;

/** What the closer signs: the log up to and including this turn, and what it made of it. */
export function closingDigest(
  chain: Chain,
  hashes: Pick<TurnRecord, 'activationHash' | 'turnHash'>,
): Uint8Array {
  return digest('close', chain.head, hashes.activationHash, hashes.turnHash);
}
