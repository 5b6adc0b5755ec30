import type { Device } from '../device.ts';
import type { Guest } from '../guest/guest.ts';
import type { PublicKey } from '../identity.ts';
import { ticksIn } from '../limits.ts';
import { Dialler } from '../link/dialler.ts';
import type { Peer } from '../link/link.ts';
import type { Network, Route } from '../link/network.ts';
import type { Hosting, Rendezvous } from '../link/rendezvous.ts';
import { keysOf } from '../log/genesis.ts';
import type { Replica } from '../replica.ts';
import { Sanctions } from '../sanctions.ts';
import type { GuestMessage } from '../wire/messages.ts';
import { isWorthFollowing, lineAfter, Succession } from './succession.ts';
import type { Standing } from './term.ts';

/** A link that has been quiet for this long is doubted, and another looked for while it is kept. */
const DOUBT_TICKS = ticksIn(2000);
const SEEK_TICKS = ticksIn(1000);
/** A host that seemed to have no place here may come to show that it has one. */
const SHUNNING_TICKS = ticksIn(10_000);
const JOINING_TICKS = ticksIn(10_000);

/** While a device is not hosting: chooses a host from those that announce themselves, and keeps a link to it. */
export class Finder {
  readonly dialler: Dialler;
  private readonly succession: Succession;
  private followed: Hosting | undefined;
  /** How long it is since the followed host was heard, on a link or through the server. */
  private unheardTicks = 0;
  private seekInTicks = 0;
  /** The address that the present link was made to. */
  private linkedTo: string | undefined;
  /** By address: hosts with no place here, or with a history that was turned down. */
  readonly shunned = new Sanctions();
  /** For a while, the only host that is wanted: this device has given up its history for that one's. */
  private joining: { key: PublicKey; ticksLeft: number } | undefined;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    private readonly guest: Guest,
    private readonly rendezvous: Rendezvous,
    network: Network,
  ) {
    this.dialler = new Dialler(network);
    this.succession = new Succession(device.identity.key);
  }

  get hasHeardHost(): boolean {
    return this.followed !== undefined;
  }

  /** The route of a link to the followed host that is not in doubt. */
  private get working(): Route | undefined {
    const { host } = this.guest;
    const isRight = this.followed && this.linkedTo === this.followed.address.relay;
    return host && isRight && host.quietTicks() < DOUBT_TICKS ? host.route : undefined;
  }

  join(key: PublicKey): void {
    this.joining = { key, ticksLeft: JOINING_TICKS };
  }

  /** Stops following a host with another history, so as to go on with this device's. */
  spurn(): void {
    if (this.linkedTo) this.shunned.impose(this.linkedTo, Infinity);
    this.guest.host?.close();
    this.forget();
  }

  isBetter(rival: Hosting, present: Standing): boolean {
    return !this.shuns(rival) && isWorthFollowing(rival, this.isKnown(rival), present);
  }

  hear(rival: Hosting): void {
    const { followed, guest } = this;
    if (this.shuns(rival)) return;
    const isFree =
      !followed || this.unheardTicks >= DOUBT_TICKS || followed.term.key === rival.term.key;
    const { term, roll } = (this.working && guest.follower) ?? {};
    const present = term && roll ? { term, quorate: roll.quorate } : followed;
    // A host with a quorum settles with its rivals itself, and says farewell if it loses.
    if (!isFree && (roll?.quorate || (present && !this.isBetter(rival, present)))) return;
    [this.followed, this.unheardTicks] = [rival, 0];
    this.dialler.aimAt(rival.address);
    if (this.isKnown(rival)) this.succession.heardFromHost();
  }

  /** A new link is kept if there is no good one already, or if it is direct and that one is not. */
  offer(peer: Peer<GuestMessage>, dialled: string): void {
    const { working } = this;
    const isBetter = !working || (working === 'relay' && peer.route === 'direct');
    if (!isBetter || !this.dialler.wants(dialled)) return peer.close();
    this.linkedTo = this.dialler.target?.relay;
    this.guest.connected(peer);
  }

  hostHungUp(): void {
    this.forget();
    this.succession.hostHungUp();
  }

  /** Starts looking afresh, with all its patience. */
  reset(): void {
    this.forget();
    this.succession.heardFromHost();
  }

  /** Says whether no host has been heard for so long that this device should be one. */
  tick(): boolean {
    const { succession, working, guest } = this;
    this.dialler.tick();
    this.unheardTicks++;
    this.seekInTicks--;
    // With no server nobody could find it, and it could not hear that somebody else had been found.
    const isTime = this.rendezvous.address !== null && succession.tick();
    if (this.joining && this.rendezvous.address) this.joining.ticksLeft--;
    if (guest.host && working) {
      this.unheardTicks = guest.host.quietTicks();
      if (this.replica.isMember(guest.host.key)) succession.heardFromHost(guest.host.quietTicks());
      return false;
    }
    if (this.unheardTicks > 3 * DOUBT_TICKS) this.forget();
    return isTime && !this.joining;
  }

  async settle(): Promise<void> {
    if (!this.joining || (this.joining.ticksLeft > 0 && !this.guest.follower?.inStep)) return;
    await this.device.store.write(['joining', undefined]);
    this.joining = undefined;
  }

  step(): void {
    const { guest, replica, rendezvous, linkedTo } = this;
    const { host, follower } = guest;
    const roll = follower?.roll;
    if (follower?.isImpostor && linkedTo) {
      this.shunned.impose(linkedTo, SHUNNING_TICKS);
      host?.close();
      this.forget();
    }
    if (host && roll) {
      const here = replica.roster.filter((_, seat) => roll.connected[seat]);
      this.succession.setLine(lineAfter(host.key, keysOf(here)));
    }
    if (!rendezvous.address) return;
    this.dialler.step(this.working);
    if (this.working) {
      this.seekInTicks = 0;
    } else if (this.seekInTicks <= 0) {
      this.seekInTicks = SEEK_TICKS;
      rendezvous.seek();
    }
  }

  private shuns(rival: Hosting): boolean {
    if (this.joining) return rival.term.key !== this.joining.key;
    return this.shunned.has(rival.address.relay);
  }

  private isKnown({ term }: Hosting): boolean {
    return !this.replica.ledger || this.replica.isMember(term.key);
  }

  private forget(): void {
    [this.followed, this.seekInTicks] = [undefined, 0];
    this.dialler.aimAt(undefined);
  }
}
