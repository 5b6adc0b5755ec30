import type { Order } from '#core/orders/order.ts';
import { Connector } from './connector.ts';
import type { Device, RandomBytes } from './device.ts';
import { Bookmarks } from './guest/bookmarks.ts';
import { Chair } from './guest/chair.ts';
import { Guest } from './guest/guest.ts';
import { identityOf, type PublicKey } from './identity.ts';
import { TICK_MS, ticksIn } from './limits.ts';
import type { Network, NetworkEvent } from './link/network.ts';
import { probe, type LinkReading } from './link/probe.ts';
import type { LobbyAction } from './lobby/lobby.ts';
import type { Decree } from './log/petition.ts';
import type { Errand } from './post/errands.ts';
import { Postmaster } from './post/postmaster.ts';
import { Queue } from './queue.ts';
import { Replica } from './replica.ts';
import { Reporter } from './reporter.ts';
import { messageOf } from './result.ts';
import type { Trouble, Update } from './status.ts';
import { StoreError, type GameStore, type Saved } from './store.ts';
import { Usher } from './watch/usher.ts';
import type { GuestMessage } from './wire/messages.ts';
import type { Motion } from './wire/motions.ts';

const RETRY_TICKS = ticksIn(2000);
/** A host that has been unable to save for this long lets another device take over. */
const UNFIT_TICKS = ticksIn(8000);
/** A longer gap between ticks means that the device was asleep, and clocks do not count it. */
const LONGEST_TICK_MS = 2000;

export interface SessionPorts {
  readonly store: GameStore;
  readonly randomBytes: RandomBytes;
  readonly network: Network;
  /** For the room of a watch link. */
  readonly galleryNetwork: (room: string) => Network;
  /** Only differences are used. */
  readonly nowMs: () => number;
  /** The date, for a deadline by file. */
  readonly dateMs: () => number;
  readonly onUpdate: (update: Update) => void;
}

/**
 * One open game on one device. It joins the parts together, feeds them one input at a time, and
 * reports after each. Whoever opens it calls `tick` every TICK_MS.
 */
export class Session {
  private readonly queue = new Queue((error) => this.fail(error));
  private readonly guest: Guest;
  private readonly chair: Chair;
  private readonly connector: Connector;
  private readonly usher: Usher;
  private readonly reporter: Reporter;
  private failure: Trouble | undefined;
  private failedTicks = 0;
  private tickedAtMs: number;

  private constructor(
    readonly device: Device,
    readonly replica: Replica,
    private readonly bookmarks: Bookmarks,
    { founder, joining, pins = {}, watch }: Partial<Saved>,
    private readonly ports: SessionPorts,
  ) {
    const guest = new Guest(device, replica, founder, (notice) => this.reporter.note(notice));
    const chair = new Chair(device, replica, guest.seats.outboxes, bookmarks, pins);
    const connector = new Connector(
      device,
      replica,
      guest,
      ports.network,
      (job) => void this.run(job),
    );
    const usher = new Usher(
      device,
      watch,
      ports.galleryNetwork,
      () => void this.run(() => undefined),
    );
    [this.guest, this.chair, this.connector, this.usher] = [guest, chair, connector, usher];
    this.reporter = new Reporter(
      { device, replica, guest, chair, bookmarks, connector, usher },
      ports.onUpdate,
    );
    this.tickedAtMs = ports.nowMs();
    connector.start({ founder, joining });
  }

  /** Opens a stored game, or returns nothing if the store holds none. */
  static async open(ports: SessionPorts): Promise<Session | undefined> {
    const { store, randomBytes } = ports;
    const membership = await store.read('membership');
    if (!membership) return undefined;
    const device = { membership, identity: identityOf(membership.secretKey), store, randomBytes };
    const saved = {
      founder: await store.read('founder'),
      joining: await store.read('joining'),
      pins: await store.read('pins'),
      watch: await store.read('watch'),
    };
    const [replica, bookmarks] = [await Replica.open(device), await Bookmarks.open(store)];
    const session = new Session(device, replica, bookmarks, saved, ports);
    await session.run(() => undefined);
    return session;
  }

  /** While the game is split in two, a host of the other history. */
  get otherSide(): PublicKey | undefined {
    const { follower } = this.guest;
    return follower?.hasOtherHistory ? follower.host.key : follower?.roll?.dissenters.at(0);
  }

  /** Goes on with this device's history, and not the other side's. */
  carryOn(): Promise<void> {
    return this.guest.follower?.hasOtherHistory
      ? this.run(() => this.connector.finder.spurn())
      : this.move({ kind: 'carryOn' });
  }

  /** `seat` and `turn` are those that the player was looking at, which may since have changed. */
  order(seat: number, turn: number, orders: readonly Order[]): Promise<void> {
    return this.run(async () => {
      if (seat !== this.chair.occupant) this.reporter.note({ kind: 'refused', reason: 'late' });
      else if (this.postmaster?.isLocked(seat))
        this.reporter.note({ kind: 'refused', reason: 'locked' });
      else await this.guest.order(seat, turn, orders);
    });
  }

  /** Answers a hand-off. */
  takeChair(seat: number, pin: string): Promise<void> {
    return this.run(() => {
      if (!this.chair.take(seat, pin)) this.reporter.note({ kind: 'wrongPin' });
    });
  }

  setPin(seat: number, pin: string | null): Promise<void> {
    return this.run(() => this.chair.setPin(seat, pin));
  }

  act(action: LobbyAction): Promise<void> {
    return this.tellHost({ type: 'act', action });
  }

  move(motion: Motion): Promise<void> {
    return this.tellHost({ type: 'move', motion });
  }

  askForSeat(seat: number, name: string = this.device.membership.name): Promise<void> {
    if (this.isByFile && !this.guest.doorway)
      return this.run(() => this.postmaster?.askForSeat(seat, name));
    return this.tellHost({ type: 'ask', seat, name });
  }

  answerClaim(key: PublicKey, seat: number, agrees: boolean): Promise<void> {
    return this.run(() =>
      this.isByFile
        ? this.postmaster?.answerClaim(key, seat, agrees)
        : this.guest.answer(key, seat, agrees),
    );
  }

  /** Takes this device's seats back from the bots that are standing in. */
  comeBack(): Promise<void> {
    return this.run(() => this.guest.seats.comeBack());
  }

  /** Asks the table for a switch or a rollback. `alone` carries it out at once, with no quorum. */
  petition(decree: Decree, alone = false): Promise<void> {
    const { replica, device } = this;
    return this.run(async () => {
      const petition = replica.petitions.draft(replica.position, device.identity, decree);
      if (!petition) this.reporter.note({ kind: 'refused', reason: 'outOfOrder' });
      else if (alone) await replica.enact(petition);
      else await replica.petitions.merge(replica.position, petition);
    });
  }

  /** `decree` is the one that the player was shown, which may since have been replaced. */
  answerPetition(decree: Decree, agrees: boolean): Promise<void> {
    const { replica, device } = this;
    return this.run(() =>
      replica.petitions.answer(replica.position, device.identity, decree, agrees),
    );
  }

  /** Looks for a host, in case the game has gone live since this device last heard. */
  seekHost(): Promise<void> {
    return this.run(() => void (this.connector.isInvited = true));
  }

  /** The file for one of the status's errands. It only reads, and so works when the disk is full. */
  async parcel(what: Errand['what']): Promise<Uint8Array> {
    const { postmaster } = this;
    if (!postmaster) throw new Error('The game has not begun.');
    return postmaster.parcel(what);
  }

  markSent(errand: string): Promise<void> {
    return this.run(() => this.postmaster?.markSent(errand));
  }

  setPassphrase(passphrase: string | null): Promise<void> {
    return this.run(() => this.postmaster?.setPassphrase(passphrase));
  }

  /** Makes a watch link for the seat that is looking, in place of any other. With no delay, it only revokes. */
  setWatch(seat: number, delay: number | null): Promise<void> {
    return this.run(async () => {
      if (seat === this.chair.occupant)
        await this.usher.admit(delay === null ? undefined : { seat, delay });
    });
  }

  /** To some seats, or with null to all. Says whether the line was kept. */
  async say(seat: number, to: number[] | null, text: string): Promise<boolean> {
    let isKept = false;
    await this.run(async () => {
      isKept = seat === this.chair.occupant && (await this.guest.say(seat, to, text));
    });
    return isKept;
  }

  markWatched(seat: number, turn: number): Promise<void> {
    return this.run(async () => {
      const { ledger } = this.replica;
      if (turn === ledger?.turn)
        await this.bookmarks.advance(seat, 'round', ledger.position.opened);
    });
  }

  markRead(seat: number): Promise<void> {
    return this.run(() => this.bookmarks.advance(seat, 'lines', this.reporter.linesFor(seat)));
  }

  probeLinks(withTraffic: boolean): Promise<LinkReading[]> {
    const { links } = this.connector.switchboard;
    return Promise.all(
      links.flatMap((link) =>
        link.peer ? probe(link, link.peer.key, this.ports.nowMs, withTraffic) : [],
      ),
    );
  }

  handle(event: NetworkEvent): void {
    this.connector.handle(event);
    // A hidden tab's timers may run once a minute, but the others' pings still come every second.
    if (this.ports.nowMs() - this.tickedAtMs >= 2 * TICK_MS) this.tick();
  }

  handleGallery(room: string, event: NetworkEvent): void {
    if (this.usher.gallery?.room === room) this.usher.gallery.handle(event);
  }

  tick(): void {
    const nowMs = this.ports.nowMs();
    const elapsedMs = Math.round(Math.min(nowMs - this.tickedAtMs, LONGEST_TICK_MS));
    this.tickedAtMs = nowMs;
    // Pings skip the queue, so that a slow disk is not mistaken for a dead peer.
    this.connector.switchboard.tick();
    this.usher.gallery?.tick();
    if (this.queue.tick() >= UNFIT_TICKS) return this.stall();
    void this.run(async () => {
      this.connector.tick(elapsedMs, !this.failure);
      this.failedTicks = this.failure ? this.failedTicks + 1 : 0;
      const isUnfit = this.failure?.kind === 'notSaved' && this.failedTicks >= UNFIT_TICKS;
      if (isUnfit) await this.connector.handOver(false);
      if (this.failure && this.failedTicks % RETRY_TICKS === 0) await this.recover();
      if (!this.failure) await this.guest.seats.tick();
    });
  }

  whenIdle(): Promise<void> {
    return this.queue.whenIdle();
  }

  /** A player who is leaving the game, and not only closing it, lets a bot stand in for them. */
  close(isLeaving = false): Promise<void> {
    void this.queue.add(() => this.connector.handOver(isLeaving));
    return this.queue.stop();
  }

  private get postmaster(): Postmaster | undefined {
    const replica = this.replica.opened;
    return replica && new Postmaster(this.device, replica, this.guest.seats.outboxes);
  }

  private get isByFile(): boolean {
    return this.replica.mode.kind === 'file';
  }

  private tellHost(message: GuestMessage): Promise<void> {
    return this.run(() => {
      if (this.guest.host) this.guest.host.send(message);
      else this.reporter.note({ kind: 'noHost' });
    });
  }

  /** Queues a job, then whatever it has made due, then a report. */
  private run(job: () => void | Promise<void>): Promise<void> {
    return this.queue.add(async () => {
      await job();
      await this.postmaster?.step(this.ports.dateMs());
      await this.guest.step();
      if (this.replica.opened) await this.usher.step(this.replica.opened);
      this.reporter.report(this.failure);
      // The next step waits its turn in the queue, behind the answers to this one.
      if (await this.connector.step(!this.failure)) void this.run(() => undefined);
    });
  }

  /** The store has stopped answering. The others must see this device as gone, or they would wait for it. */
  private stall(): void {
    for (const link of this.connector.switchboard.links) link.close();
    this.reporter.report({ kind: 'notSaved', detail: 'The browser’s storage is not answering.' });
  }

  private fail(error: unknown): void {
    const detail = messageOf(error);
    this.failure = { kind: error instanceof StoreError ? 'notSaved' : 'fault', detail };
    this.reporter.report(this.failure);
  }

  /** A failed job has changed nothing, so once the store works it is enough to ask again. */
  private async recover(): Promise<void> {
    await this.device.store.write(['membership', this.device.membership]);
    this.failure = undefined;
    this.guest.follower?.hello();
  }
}
