import * as v from 'valibot';
import type { Order } from '#core/orders/order.ts';
import { MAX_SEATS, MAX_TURNS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { digest } from '../codec.ts';
import type { Device } from '../device.ts';
import { isSignedBy, publicKeySchema, signatureSchema } from '../identity.ts';
import { Journal } from '../log/journal.ts';
import { ordersSchema } from '../log/record.ts';
import { answerDigest, type Seal } from '../log/seal.ts';
import { areBlank, papersSchema, type Papers } from '../post/papers.ts';
import type { OpenReplica } from '../replica.ts';
import { FileError } from './faults.ts';
import { unwrap, wrap, type Parcel } from './parcel.ts';

const journalSchema = v.strictObject({
  seat: seatSchema,
  orders: ordersSchema,
  signature: signatureSchema,
});

/**
 * What anyone but the closer sends. The orders' own signatures cover all of an answer, so a packet
 * with nothing else in it needs no other, and names no key.
 */
export const packetSchema = v.strictObject({
  answer: v.nullable(
    v.strictObject({
      turn: integer(1, MAX_TURNS),
      /** The start of the commitment that it answers, to tell a mix-up from a forgery. */
      seal: integer(0, 0xffffffff),
      journals: list(journalSchema, 1, MAX_SEATS),
    }),
  ),
  enclosure: v.nullable(
    v.strictObject({ papers: papersSchema, sender: publicKeySchema, signature: signatureSchema }),
  ),
});
export type Packet = v.InferOutput<typeof packetSchema>;

export function tagOf({ commitment }: Seal): number {
  return parseInt(commitment.slice(0, 8), 16);
}

export function writePacket(
  device: Device,
  { ledger, post }: OpenReplica,
  given: readonly { seat: number; orders: readonly Order[] }[],
  papers: Papers,
): Uint8Array {
  const [{ identity, membership }, { seal }] = [device, post];
  const answerTo = (seal: Seal): Packet['answer'] => {
    const journals = given.map(({ seat, orders }) => {
      const { journal } = Journal.open(ledger.position, seat).append(orders);
      const signature = identity.sign(answerDigest(seal.commitment, journal.digest()));
      return { seat, orders: [...orders], signature };
    });
    return { turn: ledger.turn, seal: tagOf(seal), journals };
  };
  const signature = identity.sign(digest('papers', membership.gameId, papers));
  const packet: Packet = {
    answer: seal && given.length > 0 ? answerTo(seal) : null,
    enclosure: areBlank(papers) ? null : { papers, sender: identity.key, signature },
  };
  return wrap(device, 'packet', packet, post.saved.lock?.key);
}

/** Checks the signature on its papers. Only its game can check its orders. */
export function readPacket(parcel: Parcel, lock?: Uint8Array): Packet {
  const packet = unwrap(packetSchema, parcel, lock);
  if (!packet.enclosure) return packet;
  const { papers, sender, signature } = packet.enclosure;
  if (!isSignedBy(sender, digest('papers', parcel.gameId, papers), signature))
    throw new FileError('forged');
  return packet;
}
