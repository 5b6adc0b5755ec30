import * as v from 'valibot';
import { MAX_SEATS, MAX_TURNS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { bytesUpTo, digest } from '../codec.ts';
import type { Device } from '../device.ts';
import {
  isSignedBy,
  publicKeySchema,
  signatureSchema,
  type Identity,
  type PublicKey,
} from '../identity.ts';
import { MAX_CHAT_LENGTH, MAX_LINES_PER_WRITER } from '../limits.ts';
import { Envelope } from '../wire/envelope.ts';

export const MAX_LINES = MAX_SEATS * MAX_LINES_PER_WRITER;
/** Three bytes a character at most, and the seal. */
const MAX_BOX_BYTES = 3 * MAX_CHAT_LENGTH + 64;

const seat = seatSchema;
const textSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_CHAT_LENGTH));

/** Everyone carries it, and sees whom it is for. Only their devices, and the writer's, can read it. */
const whisperSchema = v.strictObject({
  to: list(seat, 1, MAX_SEATS),
  boxes: list(
    v.strictObject({
      key: publicKeySchema,
      box: bytesUpTo(MAX_BOX_BYTES),
    }),
    1,
    MAX_SEATS,
  ),
});
type Whisper = v.InferOutput<typeof whisperSchema>;

export const lineSchema = v.strictObject({
  key: publicKeySchema,
  seat,
  /** Counted for each key, so that a count says exactly which lines a device holds. */
  index: integer(0, MAX_LINES_PER_WRITER - 1),
  /** How many lines its writer held. Sorting by this puts a reply after what it answers. */
  after: integer(0, MAX_LINES),
  turn: integer(1, MAX_TURNS + 1),
  text: v.union([textSchema, whisperSchema]),
  signature: signatureSchema,
});
export type Line = v.InferOutput<typeof lineSchema>;

export function signLine(
  writer: Identity,
  gameId: string,
  said: Omit<Line, 'key' | 'signature'>,
): Line {
  const body = { ...said, key: writer.key };
  return { ...body, signature: writer.sign(digest('chat', gameId, body)) };
}

export function isSigned(gameId: string, { signature, ...body }: Line): boolean {
  return isSignedBy(body.key, digest('chat', gameId, body), signature);
}

export function whisper(
  device: Device,
  to: number[],
  readers: readonly PublicKey[],
  text: string,
): Whisper {
  const keys = [...new Set([device.identity.key, ...readers])];
  return { to, boxes: keys.map((key) => ({ key, box: envelopeWith(device, key).seal(text) })) };
}

/** Nothing, if it was not written for this device. */
export function textOf(device: Device, { key: writer, text }: Line): string | undefined {
  if (typeof text === 'string') return text;
  const box = text.boxes.find(({ key }) => key === device.identity.key)?.box;
  return box && envelopeWith(device, writer).open(textSchema, box);
}

function envelopeWith({ identity, membership, randomBytes }: Device, other: PublicKey): Envelope {
  return new Envelope(`whisper/${membership.gameId}`, identity.agree(other), randomBytes);
}
