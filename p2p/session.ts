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
import { Queue } from './queue.ts';
import { Replica } from './replica.ts';
import { Reporter } from './reporter.ts';
import { messageOf } from './result.ts';
import type { Trouble, Update } from './status.ts';
import { StoreError, type GameStore, type Saved } from './store.ts';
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
  /** Only differences are used. */
  readonly nowMs: () => number;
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
  private readonly reporter: Reporter;
  private failure: Trouble | undefined;
  private failedTicks = 0;
  private tickedAtMs: number;

  private constructor(
    readonly device: Device,
    readonly replica: Replica,
    private readonly bookmarks: Bookmarks,
    { founder, joining, pins = {} }: Partial<Pick<Saved, 'founder' | 'joining' | 'pins'>>,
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
    [this.guest, this.chair, this.connector] = [guest, chair, connector];
    this.reporter = new Reporter(
      { device, replica, guest, chair, bookmarks, connector },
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
      if (seat === this.chair.occupant) await this.guest.order(seat, turn, orders);
      else this.reporter.note({ kind: 'refused', reason: 'late' });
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

  askForSeat(seat: number): Promise<void> {
    return this.tellHost({ type: 'ask', seat, name: this.device.membership.name });
  }

  answerClaim(key: PublicKey, seat: number, agrees: boolean): Promise<void> {
    return this.run(() => this.guest.answer(key, seat, agrees));
  }

  /** Takes this device's seats back from the bots that are standing in. */
  comeBack(): Promise<void> {
    return this.run(() => this.guest.seats.comeBack());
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
    return this.run(() => this.bookmarks.advance(seat, 'turn', turn));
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

  tick(): void {
    const nowMs = this.ports.nowMs();
    const elapsedMs = Math.round(Math.min(nowMs - this.tickedAtMs, LONGEST_TICK_MS));
    this.tickedAtMs = nowMs;
    // Pings skip the queue, so that a slow disk is not mistaken for a dead peer.
    this.connector.switchboard.tick();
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

  /** A player who is leaving the game, and not only closing it, lets a bot stand in for them. */
  close(isLeaving = false): Promise<void> {
    void this.queue.add(() => this.connector.handOver(isLeaving));
    return this.queue.stop();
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
      await this.guest.step();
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
