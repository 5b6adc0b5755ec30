import * as v from 'valibot';
import { hexSchema } from '../codec.ts';
import type { Device } from '../device.ts';
import { ticksIn } from '../limits.ts';
import { Envelope } from '../wire/envelope.ts';
import type { Network } from './network.ts';

const SEEK_TICKS = ticksIn(1000);
/** A dial that fails says nothing, so after this long it is taken to have. */
const DIAL_TICKS = ticksIn(6000);

const announcementSchema = v.variant('type', [
  v.strictObject({ type: v.literal('seeking') }),
  v.strictObject({ type: v.literal('hosting'), address: hexSchema(32) }),
]);
type Announcement = v.InferOutput<typeof announcementSchema>;

/**
 * How a guest finds its host: it asks the room, and dials the address in the answer. Addresses are
 * new on every visit, so an invite holds none and never goes stale.
 */
export class Rendezvous {
  private address: string | null = null;
  private dialled: { address: string; atTick: number } | undefined;
  private ticks = 0;
  private readonly envelope: Envelope;

  constructor(
    { membership, randomBytes }: Device,
    private readonly network: Network,
    private readonly hosting: boolean,
    private readonly isLinked: () => boolean,
  ) {
    this.envelope = new Envelope('rendezvous', membership.roomSecret, randomBytes);
  }

  get reachable(): boolean {
    return this.address !== null;
  }

  /** Whether the host has lately been heard from, whatever came of dialling it. */
  get hostAnswered(): boolean {
    return this.dialled !== undefined;
  }

  setAddress(address: string | null): void {
    this.address = address;
    this.dialled = undefined;
    this.speak();
  }

  /** The last dial is no longer worth waiting for, so the next answer is dialled at once. */
  linkLost(): void {
    if (!this.isLinked()) this.dialled = undefined;
  }

  tick(): void {
    this.ticks++;
    if (this.hosting || this.isLinked()) return;
    if (this.dialled && this.ticks - this.dialled.atTick > 2 * DIAL_TICKS) this.dialled = undefined;
    if (this.ticks % SEEK_TICKS === 0) this.speak();
  }

  hear(data: Uint8Array): void {
    const announcement = this.envelope.open(announcementSchema, data);
    if (this.hosting && announcement?.type === 'seeking') this.speak();
    if (!this.hosting && announcement?.type === 'hosting') this.dial(announcement.address);
  }

  private dial(address: string): void {
    const { dialled, ticks } = this;
    // A new address is dialled even when linked: the host has reloaded, and the old link is dead.
    const patient = dialled && (this.isLinked() || ticks - dialled.atTick < DIAL_TICKS);
    if (!this.reachable || (patient && dialled.address === address)) return;
    this.dialled = { address, atTick: ticks };
    this.network({ kind: 'dial', address });
  }

  private speak(): void {
    const { address } = this;
    if (address === null || (!this.hosting && this.isLinked())) return;
    const said: Announcement = this.hosting ? { type: 'hosting', address } : { type: 'seeking' };
    this.network({ kind: 'announce', data: this.envelope.seal(said) });
  }
}
