import * as v from 'valibot';
import { MAX_SEATS } from '#core/rules/ruleset.ts';
import { list } from '#core/schema.ts';
import { hexSchema } from '../codec.ts';
import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { markSchema, placeSchema } from '../log/position.ts';
import { termSchema } from '../succession/term.ts';
import { Envelope } from '../wire/envelope.ts';
import { PHRASEBOOK } from '../wire/phrasebook.ts';
import type { Address, Network } from './network.ts';

const INITIALS = 8;

/** Enough of a key to tell it from the few others at a table. */
export function initialsOf(key: PublicKey): string {
  return key.slice(0, INITIALS);
}

export const addressSchema = v.strictObject({
  relay: hexSchema(32),
  direct: v.nullable(hexSchema(32)),
});

const hostingSchema = v.strictObject({
  type: v.literal('hosting'),
  address: addressSchema,
  term: termSchema,
  quorate: v.boolean(),
  /** The devices that are following it, by their initials: everyone is sent this, and often. */
  company: list(hexSchema(INITIALS), 0, 2 * MAX_SEATS + 1),
  /** Where its log ends, once it has one. */
  at: v.nullable(placeSchema),
  /** In answer to another host: whether that one's log is the start of this one's. */
  verdict: v.nullable(v.strictObject({ mark: markSchema, agrees: v.boolean() })),
});
export type Hosting = v.InferOutput<typeof hostingSchema>;

const announcementSchema = v.variant('type', [
  v.strictObject({ type: v.literal('seeking') }),
  hostingSchema,
]);
type Announcement = v.InferOutput<typeof announcementSchema>;

/** How devices find their host: they ask the room. An invite holds no address, and so never goes stale. */
export class Rendezvous {
  address: Address | null = null;
  private readonly envelope: Envelope;

  constructor(
    { membership, randomBytes }: Device,
    private readonly network: Network,
  ) {
    this.envelope = new Envelope('rendezvous', membership.roomSecret, randomBytes, PHRASEBOOK);
  }

  seek(): void {
    this.say({ type: 'seeking' });
  }

  proclaim(claim: Omit<Hosting, 'type' | 'address'>): void {
    if (this.address) this.say({ type: 'hosting', address: this.address, ...claim });
  }

  read(data: Uint8Array): Announcement | undefined {
    return this.envelope.open(announcementSchema, data);
  }

  private say(announcement: Announcement): void {
    if (this.address) this.network({ kind: 'announce', data: this.envelope.seal(announcement) });
  }
}
