import * as v from 'valibot';
import { MAX_SEATS, MAX_TURNS } from '#core/rules/ruleset.ts';
import { integer } from '#core/schema.ts';
import { digest } from '../codec.ts';
import { isSignedBy, signatureSchema, type Identity } from '../identity.ts';
import { MAX_CHAT_LENGTH, MAX_LINES_PER_SEAT } from '../limits.ts';
import { keyOf, type Charter } from '../log/genesis.ts';

export const MAX_LINES = MAX_SEATS * MAX_LINES_PER_SEAT;

export const lineSchema = v.strictObject({
  seat: integer(0, MAX_SEATS - 1),
  /** Counted for each seat, so that a count says exactly which lines a device holds. */
  index: integer(0, MAX_LINES_PER_SEAT - 1),
  /** How many lines its writer held. Sorting by this puts a reply after what it answers. */
  after: integer(0, MAX_LINES),
  turn: integer(1, MAX_TURNS + 1),
  text: v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_CHAT_LENGTH)),
  signature: signatureSchema,
});
export type Line = v.InferOutput<typeof lineSchema>;

export function signLine(writer: Identity, gameId: string, body: Omit<Line, 'signature'>): Line {
  return { ...body, signature: writer.sign(digest('chat', gameId, body)) };
}

export function isGenuine({ gameId, roster }: Charter, { signature, ...body }: Line): boolean {
  const key = keyOf(roster.at(body.seat));
  return key !== undefined && isSignedBy(key, digest('chat', gameId, body), signature);
}
