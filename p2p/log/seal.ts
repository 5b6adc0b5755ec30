import * as v from 'valibot';
import type { Order } from '#core/orders/order.ts';
import { MAX_SEATS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { bytesSchema, digest, hexDigest, hexSchema } from '../codec.ts';
import type { Device } from '../device.ts';
import { isSignedBy, publicKeySchema, signatureSchema } from '../identity.ts';
import type { Position } from './position.ts';

const SALT_BYTES = 16;
const LAST_DATE_MS = 8e15;

const seats = list(seatSchema, 0, MAX_SEATS);

/**
 * By file, a closer sees everyone's orders before the turn is closed. So it first publishes a salted
 * hash of its own, which the others sign with theirs, and the turn's record must bear out.
 */
export const sealSchema = v.strictObject({
  /** The head of the chain, which names the turn. */
  head: hexSchema(64),
  /** The seats whose orders are under it. */
  seats,
  commitment: hexSchema(64),
  dueAtMs: v.nullable(integer(0, LAST_DATE_MS)),
  key: publicKeySchema,
  signature: signatureSchema,
});
export type Seal = v.InferOutput<typeof sealSchema>;

export const revealSchema = v.strictObject({ seats, salt: bytesSchema(SALT_BYTES) });
export type Reveal = v.InferOutput<typeof revealSchema>;

/** The salt comes from the secret key, so a closer that seals a turn twice gives the same hash. */
export function revealOf({ membership }: Device, { chain }: Position, seats: number[]): Reveal {
  return { seats, salt: digest('salt', membership.secretKey, chain.head).slice(0, SALT_BYTES) };
}

export function commitmentOf(
  { chain }: Position,
  { seats, salt }: Reveal,
  ordersOf: (seat: number) => readonly Order[],
): string {
  return hexDigest('commitment', chain.head, salt, seats, seats.map(ordersOf));
}

export function signSeal({ identity }: Device, body: Omit<Seal, 'key' | 'signature'>): Seal {
  return { ...body, key: identity.key, signature: identity.sign(digest('seal', body)) };
}

export function isSealSigned({ key, signature, ...body }: Seal): boolean {
  return isSignedBy(key, digest('seal', body), signature);
}

/** What a seat signs by file, in place of its journal's own digest. */
export function answerDigest(commitment: string, journalDigest: Uint8Array): Uint8Array {
  return digest('orders', commitment, journalDigest);
}
