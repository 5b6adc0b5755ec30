import { Connector } from './connector.ts';
import type { Device, RandomBytes } from './device.ts';
import { Bookmarks } from './guest/bookmarks.ts';
import { Chair } from './guest/chair.ts';
import { Guest } from './guest/guest.ts';
import { identityOf, type PublicKey } from './identity.ts';
import { Intents } from './intents.ts';
import { TICK_MS, ticksIn } from './limits.ts';
import type { Network, NetworkEvent } from './link/network.ts';
import { postmasterOf } from './post/postmaster.ts';
import { Queue } from './queue.ts';
import { Replica } from './replica.ts';
import { Reporter } from './report/reporter.ts';
import { messageOf } from './result.ts';
import type { Trouble, Update } from './status.ts';
import { StoreError, type GameStore, type Saved } from './store.ts';
import { Usher } from './watch/usher.ts';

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
  readonly intents: Intents;
  private readonly connector: Connector;
  private readonly usher: Usher;
  private readonly reporter: Reporter;
  private failure: Trouble | undefined;
  private failedTicks = 0;
  private tickedAtMs: number;

  private constructor(
    readonly device: Device,
    readonly replica: Replica,
    bookmarks: Bookmarks,
    { founder, joining, pins = {}, watch }: Partial<Saved>,
    private readonly ports: SessionPorts,
  ) {
    const run = this.run.bind(this);
    const guest = new Guest(device, replica, founder, (notice) => this.reporter.note(notice));
    const chair = new Chair(device, replica, guest.seats.outboxes, bookmarks, pins);
    const connector = new Connector(device, replica, guest, ports.network, (job) => void run(job));
    const usher = new Usher(device, watch, ports.galleryNetwork, () => void run(() => undefined));
    [this.guest, this.connector, this.usher] = [guest, connector, usher];
    const sources = { device, replica, guest, chair, bookmarks, connector, usher };
    const reporter = (this.reporter = new Reporter(sources, ports.onUpdate));
    this.intents = new Intents({ ...sources, reporter, nowMs: ports.nowMs, run });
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

  /** Queues a job, then whatever it has made due, then a report. */
  private run(job: () => void | Promise<void>): Promise<void> {
    return this.queue.add(async () => {
      await job();
      const { device, replica, guest } = this;
      await postmasterOf(device, replica, guest.seats.outboxes)?.step(this.ports.dateMs());
      await guest.step();
      if (replica.opened) await this.usher.step(replica.opened);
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
