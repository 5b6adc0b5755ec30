import { isBlank, isCommitted } from '#core/orders/order.ts';
import type { Device } from '../device.ts';
import { exportGame } from '../files/game-file.ts';
import { writePacket } from '../files/packet.ts';
import { lockFor } from '../files/parcel.ts';
import type { Outbox } from '../guest/outbox.ts';
import type { PublicKey } from '../identity.ts';
import { isVacant, seatsOf } from '../log/genesis.ts';
import { isUrgent, tallyOf } from '../log/petition.ts';
import { commitmentOf, revealOf, signSeal } from '../log/seal.ts';
import { claimFor, grantDigest, type Claim } from '../log/ticket.ts';
import type { OpenReplica, Replica } from '../replica.ts';
import { committedSeats, errandsOf, type Errand } from './errands.ts';
import { unheardPapersOf } from './papers.ts';

const HOUR_MS = 3_600_000;

/** There is none until the game has begun. */
export function postmasterOf(
  device: Device,
  { opened }: Replica,
  outboxes: ReadonlyMap<number, Outbox>,
): Postmaster | undefined {
  return opened && new Postmaster(device, opened, outboxes);
}

/** A device's part in a game by file: it seals the closer's orders, and makes what has to be sent. */
export class Postmaster {
  constructor(
    private readonly device: Device,
    private readonly replica: OpenReplica,
    private readonly outboxes: ReadonlyMap<number, Outbox>,
  ) {}

  /** Why a seat can give no more orders here, if it cannot. */
  barTo(seat: number): 'locked' | 'moving' | undefined {
    const { mode, post, petition, position, mayClose } = this.replica;
    if (mode.kind !== 'file') return undefined;
    if (isCommitted(this.ordersOf(seat)) || post.seal?.seats.includes(seat)) return 'locked';
    if (petition?.decree.kind !== 'gather' || post.seal || mayClose) return undefined;
    // The closer may carry it out at any moment, and would never hear of them.
    const answer = petition.answers.find(({ key }) => key === this.device.identity.key);
    const isLeaving =
      answer?.agrees && answer.key !== petition.by && answer.waitsFor !== position.state.turn;
    return isLeaving && tallyOf(position, petition).standing !== 'refused' ? 'moving' : undefined;
  }

  /** Does whatever is now due. */
  async step(dateMs: number): Promise<void> {
    const { replica } = this;
    const { mode, due } = replica;
    if (mode.kind !== 'file') return;
    if (replica.mayClose) return this.sealIfReady(mode.hours && dateMs + mode.hours * HOUR_MS);
    const oustsCloser = due?.decree.kind === 'newCloser' && isUrgent(replica.position, due);
    if (oustsCloser && replica.isMember(this.device.identity.key)) await replica.enact(due);
  }

  async parcel(what: Errand['what']): Promise<Uint8Array> {
    const { device, replica, outboxes } = this;
    if (what === 'game') return exportGame(device, replica);
    const seats = what === 'orders' ? committedSeats(replica, device.identity.key, outboxes) : [];
    const journals = (seats ?? []).map((seat) => ({ seat, orders: this.ordersOf(seat) }));
    return writePacket(device, replica, journals, unheardPapersOf(replica));
  }

  async markSent(name: string): Promise<void> {
    const errands = errandsOf(this.replica, this.device.identity.key, this.outboxes);
    const sent = errands.filter((one) => one.isSent || one.name === name);
    await this.replica.post.keep(
      'sent',
      sent.map((one) => one.name),
    );
  }

  /** With none, this device's files are no longer locked. */
  setPassphrase(passphrase: string | null): Promise<void> {
    const { gameId } = this.device.membership;
    return this.replica.post.keep(
      'lock',
      passphrase ? { passphrase, key: lockFor(gameId, passphrase) } : undefined,
    );
  }

  /** A vacant seat is had at once, and any other when enough of the players have granted it. */
  async askForSeat(seat: number, name: string): Promise<void> {
    await this.grant(claimFor(this.replica.roster, seat, this.device.identity.key, name));
  }

  /** Only until its orders are committed, since from then on the others may have heard. */
  async giveUpSeat(seat: number): Promise<void> {
    const { tickets, ledger, post } = this.replica;
    if (this.barTo(seat) || !isVacant(ledger.position.table.roster.at(seat))) return;
    const isKept = (one: Claim): boolean =>
      one.seat !== seat || one.key !== this.device.identity.key;
    await post.keep('claims', { open: post.claims.filter(isKept), declined: post.declined });
    await tickets.replace(tickets.pending(ledger.position).filter(isKept));
  }

  async answerClaim(key: PublicKey, seat: number, agrees: boolean): Promise<void> {
    const { post } = this.replica;
    const claim = post.claims.find((one) => one.key === key && one.seat === seat);
    if (claim) await (agrees ? this.grant(claim) : post.decline(key));
  }

  private grant({ seat, key, name }: Claim): Promise<void> {
    const [{ identity }, { ledger, post }] = [this.device, this.replica];
    const signature = identity.sign(grantDigest(ledger.position, { seat, key, name }));
    return post.addClaims([{ seat, key, name, grants: [{ key: identity.key, signature }] }]);
  }

  private async sealIfReady(dueAtMs: number | null): Promise<void> {
    const { device, replica } = this;
    const [{ position }, { key }] = [replica.ledger, device.identity];
    if (replica.post.seal || position.state.outcome) return;
    if (!committedSeats(replica, key, this.outboxes)) return;
    const seats = seatsOf(replica.roster, key);
    // A decree is waiting for just such a moment between turns.
    if (replica.due && seats.every((seat) => isBlank(this.ordersOf(seat)))) return;
    const reveal = revealOf(device, position, seats);
    const commitment = commitmentOf(position, reveal, (seat) => this.ordersOf(seat));
    const seal = signSeal(device, { head: position.chain.head, seats, commitment, dueAtMs });
    await replica.post.keep('seal', seal);
  }

  private ordersOf(seat: number): Outbox['orders'] {
    return this.outboxes.get(seat)?.orders ?? [];
  }
}
