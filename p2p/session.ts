import type { Order } from '#core/orders/order.ts';
import type { Device, RandomBytes } from './device.ts';
import { Bookmarks } from './guest/bookmarks.ts';
import { Chair } from './guest/chair.ts';
import { Guest } from './guest/guest.ts';
import { Host } from './host/host.ts';
import { identityOf } from './identity.ts';
import { ticksIn } from './limits.ts';
import { PROTOCOL_VERSION } from './link/handshake.ts';
import { Link } from './link/link.ts';
import type { Network, NetworkEvent } from './link/network.ts';
import { memoryPipes, type Pipe } from './link/pipe.ts';
import { Rendezvous } from './link/rendezvous.ts';
import { Switchboard } from './link/switchboard.ts';
import type { LobbyAction } from './lobby/lobby.ts';
import { Queue } from './queue.ts';
import { Replica } from './replica.ts';
import { Reporter } from './reporter.ts';
import { messageOf } from './result.ts';
import type { Trouble, Update } from './status.ts';
import { StoreError, type GameStore, type Saved } from './store.ts';
import type { GuestMessage, HostMessage } from './wire/messages.ts';

const RETRY_TICKS = ticksIn(2000);

export interface SessionPorts {
  readonly store: GameStore;
  readonly randomBytes: RandomBytes;
  readonly network: Network;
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
  private readonly host: Host | undefined;
  private readonly rendezvous: Rendezvous;
  private readonly switchboard: Switchboard;
  private readonly reporter: Reporter;
  private failure: Trouble | undefined;
  private ticks = 0;

  private constructor(
    readonly device: Device,
    readonly replica: Replica,
    private readonly bookmarks: Bookmarks,
    { host: hostKey, pins = {} }: Partial<Pick<Saved, 'host' | 'pins'>>,
    ports: SessionPorts,
  ) {
    const { identity } = device;
    const host = hostKey === identity.key ? new Host(device, replica) : undefined;
    const isLinked = (): boolean => this.guest.host !== undefined;
    this.host = host;
    this.guest = new Guest(device, replica, hostKey, (notice) => this.reporter.note(notice));
    this.chair = new Chair(device, replica, this.guest.outboxes, bookmarks, pins);
    this.reporter = new Reporter(device, host !== undefined, ports.onUpdate);
    this.rendezvous = new Rendezvous(device, ports.network, host !== undefined, isLinked);
    this.switchboard = new Switchboard(ports.network, (pipe, role) => {
      if (role === 'answerer') return host && this.answer(host, pipe);
      return host ? undefined : this.dial(pipe);
    });
    if (host) {
      const [hostEnd, guestEnd] = memoryPipes();
      this.answer(host, hostEnd);
      this.dial(guestEnd);
    }
  }

  /** Opens a stored game, or returns nothing if the store holds none. */
  static async open(ports: SessionPorts): Promise<Session | undefined> {
    const { store, randomBytes } = ports;
    const membership = await store.read('membership');
    if (!membership) return undefined;
    const device = { membership, identity: identityOf(membership.secretKey), store, randomBytes };
    const saved = { host: await store.read('host'), pins: await store.read('pins') };
    const [replica, bookmarks] = [await Replica.open(store), await Bookmarks.open(store)];
    const session = new Session(device, replica, bookmarks, saved, ports);
    await session.run(() => undefined);
    return session;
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
    return this.run(() => this.guest.act(action));
  }

  /** Says whether the line was kept. */
  async say(seat: number, text: string): Promise<boolean> {
    let isKept = false;
    await this.run(async () => {
      isKept = seat === this.chair.occupant && (await this.guest.say(seat, text));
    });
    return isKept;
  }

  markWatched(seat: number, turn: number): Promise<void> {
    return this.run(() => this.bookmarks.advance(seat, 'turn', turn));
  }

  markRead(seat: number): Promise<void> {
    const { bookmarks, replica } = this;
    return this.run(() => bookmarks.advance(seat, 'lines', replica.transcript.countExcept(seat)));
  }

  /** Lets the others know that this device is going to the rematch. */
  announceRematch(): Promise<void> {
    return this.run(() => this.guest.host?.send({ type: 'rematch' }));
  }

  handle(event: NetworkEvent): void {
    if (event.kind === 'address') void this.run(() => this.rendezvous.setAddress(event.address));
    else if (event.kind === 'announced') this.rendezvous.hear(event.data);
    else this.switchboard.handle(event);
  }

  tick(): void {
    // Heartbeats skip the queue, so that a slow disk is not mistaken for a dead peer.
    this.switchboard.tick();
    this.rendezvous.tick();
    const retries = ++this.ticks % RETRY_TICKS === 0;
    void this.run(async () => {
      this.guest.tick();
      if (this.failure && retries) await this.recover();
    });
  }

  close(): Promise<void> {
    return this.queue.stop();
  }

  private answer(host: Host, pipe: Pipe): Link<HostMessage> {
    return new Link<HostMessage>(this.device, pipe, 'answerer', {
      onMessage: (peer, bytes) => void this.run(() => host.receive(peer, bytes)),
      onClose: (peer) => void this.run(() => host.disconnected(peer)),
    });
  }

  private dial(pipe: Pipe): Link<GuestMessage> {
    const { guest } = this;
    return new Link<GuestMessage>(this.device, pipe, 'dialler', {
      onOpen: (peer) => void this.run(() => guest.connected(peer)),
      onMessage: (peer, bytes) => void this.run(() => guest.receive(peer, bytes)),
      onClose: (peer) =>
        void this.run(() => {
          guest.disconnected(peer);
          this.rendezvous.linkLost();
        }),
      onOtherVersion: (theirs) => {
        guest.trouble = { kind: 'otherVersion', ours: PROTOCOL_VERSION, theirs };
      },
    });
  }

  /** Queues a job, then whatever it has made due, then a report. */
  private run(job: () => void | Promise<void>): Promise<void> {
    return this.queue.add(async () => {
      await job();
      await this.guest.step();
      this.report();
      // The next step waits its turn in the queue, behind the answers to this one.
      if (!this.failure && (await this.host?.step())) void this.run(() => undefined);
    });
  }

  private fail(error: unknown): void {
    const detail = messageOf(error);
    this.failure = { kind: error instanceof StoreError ? 'notSaved' : 'fault', detail };
    this.report();
  }

  /** A failed job has changed nothing, so once the store works it is enough to ask again. */
  private async recover(): Promise<void> {
    await this.device.store.write(['membership', this.device.membership]);
    this.failure = undefined;
    this.guest.sync();
  }

  private report(): void {
    const { guest, chair, replica, bookmarks, rendezvous, failure } = this;
    this.reporter.report({ guest, chair, replica, bookmarks, rendezvous, failure });
  }
}
