import { isCommitted, isBlank, type Order } from '#core/orders/order.ts';
import type { PublicKey } from './identity.ts';
import { probe, type LinkReading } from './link/probe.ts';
import type { LobbyAction } from './lobby/actions.ts';
import type { Decree, Petition, Voter } from './log/petition.ts';
import type { Errand } from './post/errands.ts';
import { postmasterOf, type Postmaster } from './post/postmaster.ts';
import type { Reporter } from './report/reporter.ts';
import type { Sources } from './report/status-of.ts';
import type { GuestMessage } from './wire/messages.ts';
import type { Motion } from './wire/motions.ts';

interface Parts extends Sources {
  readonly reporter: Reporter;
  readonly nowMs: () => number;
  /** Queues a job, and resolves once it has been run and reported on. */
  readonly run: (job: () => void | Promise<void>) => Promise<void>;
}

/** All that a player can ask of an open game. */
export class Intents {
  /** Actions whose job has yet to run. More can join them, and so share a write, a signature and a message. */
  private waiting:
    { seat: number; turn: number; actions: (readonly Order[])[]; done: Promise<void> } | undefined;

  constructor(private readonly parts: Parts) {}

  /** Goes on with this device's history, and not the other side's. */
  carryOn(): Promise<void> {
    return this.parts.guest.follower?.hasOtherHistory
      ? this.parts.run(() => this.parts.connector.finder.spurn())
      : this.move({ kind: 'carryOn' });
  }

  /** `seat` and `turn` are those that the player was looking at, which may since have changed. */
  order(seat: number, turn: number, orders: readonly Order[]): Promise<void> {
    const { waiting } = this;
    // What follows a commit must be judged by how the commit has left things.
    if (waiting?.seat === seat && waiting.turn === turn && !isCommitted(waiting.actions.flat())) {
      waiting.actions.push(orders);
      return waiting.done;
    }
    const actions = [orders];
    const done = this.parts.run(async () => {
      if (this.waiting?.actions === actions) this.waiting = undefined;
      const reason = this.postmaster?.barTo(seat);
      if (seat !== this.parts.chair.occupant)
        this.parts.reporter.note({ kind: 'refused', reason: 'late' });
      else if (reason) this.parts.reporter.note({ kind: 'refused', reason });
      else await this.parts.guest.order(seat, turn, actions);
    });
    this.waiting = { seat, turn, actions, done };
    return done;
  }

  /** Answers a hand-off. */
  takeChair(seat: number, pin: string): Promise<void> {
    return this.parts.run(() => {
      if (!this.parts.chair.take(seat, pin)) this.parts.reporter.note({ kind: 'wrongPin' });
    });
  }

  setPin(seat: number, pin: string | null): Promise<void> {
    return this.parts.run(() => this.parts.chair.setPin(seat, pin));
  }

  act(action: LobbyAction): Promise<void> {
    return this.tellHost({ type: 'act', action });
  }

  move(motion: Motion): Promise<void> {
    return this.tellHost({ type: 'move', motion });
  }

  askForSeat(seat: number, name: string = this.parts.device.membership.name): Promise<void> {
    if (this.isByFile && !this.parts.guest.doorway)
      return this.parts.run(() => this.postmaster?.askForSeat(seat, name));
    return this.tellHost({ type: 'ask', seat, name });
  }

  /** Takes back a sign-in by file. */
  giveUpSeat(seat: number): Promise<void> {
    return this.parts.run(() => this.postmaster?.giveUpSeat(seat));
  }

  answerClaim(key: PublicKey, seat: number, agrees: boolean): Promise<void> {
    return this.parts.run(() =>
      this.isByFile
        ? this.postmaster?.answerClaim(key, seat, agrees)
        : this.parts.guest.answer(key, seat, agrees),
    );
  }

  /** Takes this device's seats back from the bots that are standing in. */
  comeBack(): Promise<void> {
    return this.parts.run(() => this.parts.guest.seats.comeBack());
  }

  /** Asks the table for a switch or a rollback. */
  petition(decree: Decree): Promise<void> {
    const { replica } = this.parts;
    return this.draft(decree, (petition) => replica.petitions.merge(replica.position, petition));
  }

  /** For when the others are out of reach: takes a live game to files, or takes over every seat. */
  enactAlone(decree: Extract<Decree, { kind: 'switch' | 'recover' }>): Promise<void> {
    return this.draft(decree, (petition) => this.parts.replica.enact(petition));
  }

  /** `decree` is the one that the player was shown, which may since have been replaced. */
  answerPetition(decree: Decree, agrees: boolean): Promise<void> {
    const { replica, run } = this.parts;
    return run(() => replica.petitions.answer(replica.position, this.voter, decree, agrees));
  }

  /** Looks for a host, in case the game has gone live since this device last heard. */
  seekHost(): Promise<void> {
    return this.parts.run(() => void (this.parts.connector.isInvited = true));
  }

  /** The file for one of the status's errands. It only reads, and so works when the disk is full. */
  async parcel(what: Errand['what']): Promise<Uint8Array> {
    const { postmaster } = this;
    if (!postmaster) throw new Error('The game has not begun.');
    return postmaster.parcel(what);
  }

  markSent(errand: string): Promise<void> {
    return this.parts.run(() => this.postmaster?.markSent(errand));
  }

  setPassphrase(passphrase: string | null): Promise<void> {
    return this.parts.run(() => this.postmaster?.setPassphrase(passphrase));
  }

  /** Makes a watch link for the seat that is looking, in place of any other. With no delay, it only revokes. */
  setWatch(seat: number, delay: number | null): Promise<void> {
    return this.parts.run(async () => {
      if (seat === this.parts.chair.occupant)
        await this.parts.usher.admit(delay === null ? undefined : { seat, delay });
    });
  }

  /** To some seats, or with null to all. Says whether the line was kept. */
  async say(seat: number, to: number[] | null, text: string): Promise<boolean> {
    let isKept = false;
    await this.parts.run(async () => {
      isKept = seat === this.parts.chair.occupant && (await this.parts.guest.say(seat, to, text));
    });
    return isKept;
  }

  markWatched(seat: number, turn: number): Promise<void> {
    return this.parts.run(async () => {
      const { ledger } = this.parts.replica;
      if (turn === ledger?.turn)
        await this.parts.bookmarks.advance(seat, 'round', ledger.position.opened);
    });
  }

  markRead(seat: number): Promise<void> {
    const { bookmarks, replica, run } = this.parts;
    return run(() =>
      bookmarks.advance(seat, 'lines', replica.transcript.countHeardBy(replica, seat)),
    );
  }

  probeLinks(withTraffic: boolean): Promise<LinkReading[]> {
    const { links } = this.parts.connector.switchboard;
    return Promise.all(
      links.flatMap((link) =>
        link.peer ? probe(link, link.peer.key, this.parts.nowMs, withTraffic) : [],
      ),
    );
  }

  private get postmaster(): Postmaster | undefined {
    const { device, replica, guest } = this.parts;
    return postmasterOf(device, replica, guest.seats.outboxes);
  }

  private get isByFile(): boolean {
    return this.parts.replica.mode.kind === 'file';
  }

  private get voter(): Voter {
    const { device, guest } = this.parts;
    const hasOrders = [...guest.seats.outboxes.values()].some(({ orders }) => !isBlank(orders));
    return { identity: device.identity, hasOrders };
  }

  private draft(decree: Decree, use: (petition: Petition) => Promise<void>): Promise<void> {
    const { replica, reporter, run } = this.parts;
    return run(() => {
      const petition = replica.petitions.draft(replica.position, this.voter, decree);
      return petition ? use(petition) : reporter.note({ kind: 'refused', reason: 'outOfOrder' });
    });
  }

  private tellHost(message: GuestMessage): Promise<void> {
    const { guest, reporter, run } = this.parts;
    return run(() => (guest.host ? guest.host.send(message) : reporter.note({ kind: 'noHost' })));
  }
}
