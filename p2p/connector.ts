import type { Device } from './device.ts';
import type { Guest } from './guest/guest.ts';
import { Host } from './host/host.ts';
import type { PublicKey } from './identity.ts';
import { ticksIn } from './limits.ts';
import { Link } from './link/link.ts';
import type { Network, NetworkEvent } from './link/network.ts';
import { memoryPipes, type Pipe } from './link/pipe.ts';
import { initialsOf, Rendezvous, type Hosting } from './link/rendezvous.ts';
import { Switchboard } from './link/switchboard.ts';
import { isSeated } from './log/genesis.ts';
import type { Replica } from './replica.ts';
import type { Connection } from './status.ts';
import type { Change, Saved } from './store.ts';
import { Finder } from './succession/finder.ts';
import { isSameTerm, type Standing } from './succession/term.ts';
import type { Farewell, GuestMessage, HostMessage } from './wire/messages.ts';

/** A host speaks unasked now and then, so that two of them find each other. */
const PROCLAIM_TICKS = ticksIn(4000);

/** A host stays this long after its game has left the network, for any guest that missed the news. */
const LINGER_TICKS = ticksIn(6000);

type Run = (job: () => void | Promise<void>) => void;

/** Joins a device's guest to a host: its own, or another's. It changes from one to the other as needed. */
export class Connector {
  host: Host | undefined;
  /** The protocol version of a host that this app cannot speak to. */
  otherVersion: number | undefined;
  /** The player has opened an invite, and so the game may have gone live without this device knowing. */
  isInvited = false;
  readonly switchboard: Switchboard;
  readonly finder: Finder;
  private readonly rendezvous: Rendezvous;
  private lingerTicks = 0;
  private proclaimed: { standing?: Standing; ticksAgo: number } = { ticksAgo: 0 };

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
    private readonly guest: Guest,
    network: Network,
    private readonly run: Run,
  ) {
    this.rendezvous = new Rendezvous(device, network);
    this.finder = new Finder(device, replica, guest, this.rendezvous, network);
    this.switchboard = new Switchboard(network, (pipe, dialled) => {
      if (dialled === null) return this.host && this.answer(this.host, pipe);
      return this.finder.dialler.wants(dialled) ? this.dial(pipe, dialled) : undefined;
    });
  }

  /** Whether it wants the network at all. */
  get isOnline(): boolean {
    const { replica } = this;
    if (replica.isBehind || this.lingerTicks > 0) return true;
    if (!this.isLive) return this.isInvited && !replica.mayClose;
    return !replica.ledger?.position.state.outcome || replica.isMember(this.device.identity.key);
  }

  get connection(): Connection {
    const isReachable = this.rendezvous.address !== null;
    if (!this.isOnline) return 'connected';
    if (this.host) return isReachable ? 'connected' : 'noServer';
    if (this.guest.host) return 'connected';
    if (!isReachable) return 'noServer';
    return this.finder.hasHeardHost ? 'dialling' : 'seekingHost';
  }

  private get isLive(): boolean {
    return this.replica.mode.kind === 'live';
  }

  private get mayHost(): boolean {
    const { key } = this.device.identity;
    return (
      isSeated(this.replica.roster, key) || key === this.replica.ledger?.position.table.steward
    );
  }

  /** Whoever was hosting when they left starts again at once, and gives way if they have been replaced. */
  start({ founder, joining }: Partial<Pick<Saved, 'founder' | 'joining'>>): void {
    if (joining) return this.finder.join(joining);
    const { ledger, ballot } = this.replica;
    const last = ballot.term.number > 0 ? ballot.term.key : founder;
    if (last === this.device.identity.key && this.isLive && (!ledger || this.mayHost)) this.claim();
  }

  handle(event: NetworkEvent): void {
    if (event.kind === 'announced') return this.run(() => this.hear(event.data));
    if (event.kind !== 'address') return this.switchboard.handle(event);
    this.run(() => {
      this.rendezvous.address = event.address;
      this.proclaimed.standing = undefined;
    });
  }

  tick(elapsedMs: number, isFit: boolean): void {
    this.proclaimed.ticksAgo++;
    this.lingerTicks = Math.max(0, this.lingerTicks - 1);
    this.finder.shunned.tick();
    if (this.host) return this.host.tick(isFit ? elapsedMs : 0);
    const isOurTurn = this.finder.tick() && this.isLive && isFit;
    // Even one that has given its seat away, since it may hold the only copy of the log.
    if (isOurTurn && this.replica.isMember(this.device.identity.key)) this.claim();
  }

  /** Does whatever is now due. Returns true if there may be more to do. */
  async step(isFit: boolean): Promise<boolean> {
    await this.fitMode();
    const { host, replica, device } = this;
    if (!host && isFit) await this.finder.settle();
    if (!host) this.finder.step();
    if (!host || !isFit) return false;
    const isBusy = await host.step();
    const { heir, game } = host;
    const hasNoPlace =
      this.isLive && game && !this.mayHost && (heir ?? !replica.isMember(device.identity.key));
    if (hasNoPlace || (heir && heir === game?.chosenHeir)) await this.retire(heir, !this.mayHost);
    else if (this.hasNews(host)) this.proclaim(host);
    return isBusy;
  }

  /** Gives up hosting, if there is someone to take over. A device that is leaving gives up its votes too. */
  async handOver(isLeaving: boolean): Promise<void> {
    if (!this.isLive) return;
    const heir = this.host?.heir;
    if (heir) await this.retire(heir, isLeaving);
    else if (isLeaving) await this.guest.bequeath();
  }

  /** Off the network, the one device that may close turns is its own host, and no other has any. */
  private async fitMode(): Promise<void> {
    const { host, replica, switchboard } = this;
    if (this.isLive) this.lingerTicks = host && replica.ledger ? LINGER_TICKS : 0;
    else if (!host && replica.mayClose) this.claim();
    else if (host && !replica.mayClose && this.lingerTicks === 0)
      await this.retire(undefined, false);
    if (this.guest.follower?.inStep) this.isInvited = false;
    if (this.isOnline || (!this.rendezvous.address && switchboard.links.length === 0)) return;
    this.rendezvous.address = null;
    this.finder.reset();
    for (const link of switchboard.links) link.close();
  }

  private claim(): void {
    const host = (this.host = new Host(this.device, this.replica));
    this.finder.reset();
    this.guest.host?.close();
    this.proclaimed.standing = undefined;
    const [hostEnd, guestEnd] = memoryPipes();
    this.answer(host, hostEnd);
    this.dial(guestEnd, host);
  }

  private async retire(heir: PublicKey | undefined, isLeaving: boolean): Promise<void> {
    const { host } = this;
    this.host = undefined;
    this.guest.host?.close();
    this.finder.reset();
    await host?.retire(heir, isLeaving);
  }

  private hasNews({ standing }: Host): boolean {
    const { standing: told, ticksAgo } = this.proclaimed;
    const isSame = told?.quorate === standing.quorate && isSameTerm(told.term, standing.term);
    return !isSame || ticksAgo >= PROCLAIM_TICKS;
  }

  private proclaim(host: Host, verdict: Hosting['verdict'] = null): void {
    const { ledger } = this.replica;
    // Until it has stored its term, it has nothing to offer.
    if (ledger && !host.game) return;
    const { standing, members } = host;
    this.proclaimed = { standing, ticksAgo: 0 };
    const at = ledger?.place ?? null;
    this.rendezvous.proclaim({
      ...standing,
      company: ledger ? members.keys.map(initialsOf) : [],
      at,
      verdict,
    });
  }

  private async hear(data: Uint8Array): Promise<void> {
    const [{ host, finder }, heard] = [this, this.rendezvous.read(data)];
    if (heard?.type !== 'hosting') return heard && host && this.proclaim(host);
    if (heard.term.key === this.device.identity.key) return;
    if (host) await this.meet(host, heard);
    if (!this.host) finder.hear(heard);
  }

  /** A host with a quorum gives way only to one that is known to share its history. */
  private async meet(host: Host, rival: Hosting): Promise<void> {
    if (!this.replica.ledger) return;
    const { ours, agrees } = (await host.game?.reception.compare(rival)) ?? {};
    const { standing } = host;
    if ((agrees ?? !standing.quorate) && this.finder.isBetter(rival, standing))
      return this.retire(undefined, false);
    // An answer is not answered, or the two would never stop. One that is behind can only ask.
    if (ours && !rival.verdict) this.proclaim(host, ours);
    else if (agrees === undefined && this.proclaimed.ticksAgo > 0) this.proclaim(host);
  }

  private async part(host: { close(): void }, { heir, legacy, journals }: Farewell): Promise<void> {
    const [{ ledger, ballot }, { identity, store }] = [this.replica, this.device];
    const isHeir = ledger && heir === identity.key && this.guest.follower?.inStep;
    host.close();
    this.finder.reset();
    if (!isHeir) return;
    const { round, turn } = ledger;
    if (legacy) await ballot.inherit(legacy, round);
    await store.write(
      ...journals.map((journal, seat): Change => [`journal/${seat}`, { ...journal, turn }]),
    );
    this.claim();
  }

  private answer(host: Host, pipe: Pipe): Link<HostMessage> {
    return new Link<HostMessage>(this.device, pipe, 'answerer', {
      onMessage: (peer, bytes) => this.run(() => host.receive(peer, bytes)),
      onClose: (peer, cause) => this.run(() => host.disconnected(peer, cause)),
    });
  }

  /** To an address, or to this device's own host. */
  private dial(pipe: Pipe, to: string | Host): Link<GuestMessage> {
    const { guest, finder } = this;
    const link: Link<GuestMessage> = new Link<GuestMessage>(this.device, pipe, 'dialler', {
      onOpen: (peer) =>
        this.run(() => {
          this.otherVersion = undefined;
          if (link.closed) return;
          if (typeof to === 'string') finder.offer(peer, to);
          else if (to === this.host) guest.connected(peer);
        }),
      onMessage: (peer, bytes) =>
        this.run(() => guest.receive(peer, bytes, (farewell) => this.part(peer, farewell))),
      onClose: (peer, cause) =>
        this.run(() => {
          if (peer === guest.host && cause === 'theirs' && !this.host) finder.hostHungUp();
          guest.disconnected(peer);
        }),
      onOtherVersion: (theirs) => (this.otherVersion = theirs),
    });
    return link;
  }
}
