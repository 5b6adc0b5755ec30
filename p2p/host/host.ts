import { decode } from '../codec.ts';
import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { ticksIn } from '../limits.ts';
import type { Closure } from '../link/link.ts';
import { keysOf, type Genesis } from '../log/genesis.ts';
import type { Replica } from '../replica.ts';
import { Sanctions } from '../sanctions.ts';
import { lineAfter } from '../succession/succession.ts';
import type { Standing } from '../succession/term.ts';
import { guestMessageSchema } from '../wire/messages.ts';
import { GameHost } from './game-host.ts';
import { LobbyHost } from './lobby-host.ts';
import { Members, type Member } from './members.ts';

/** Nonsense, and requests for a catch-up, are allowed for only so often. Each tick forgives one. */
const MAX_STRIKES = 100;
const BAN_TICKS = ticksIn(30_000);

/** The host's front door. It reads each message, and passes it to the lobby or to the game. */
export class Host {
  readonly members = new Members();
  /** Everyone on a link, member or not, and their strikes. */
  private readonly callers = new Map<Member, number>();
  private readonly banned = new Sanctions();
  private opened: LobbyHost | GameHost | undefined;
  private isRetired = false;

  constructor(
    private readonly device: Device,
    private readonly replica: Replica,
  ) {}

  get game(): GameHost | undefined {
    return this.opened instanceof GameHost ? this.opened : undefined;
  }

  get standing(): Standing {
    const { identity } = this.device;
    return (
      this.game?.standing ?? {
        term: { number: 0, key: identity.key },
        quorate: !this.replica.ledger,
      }
    );
  }

  /** Who would take over, if anyone could. */
  get heir(): PublicKey | undefined {
    const [own, here] = [this.device.identity.key, this.members.keys];
    const line = lineAfter(own, keysOf(this.replica.roster)).filter((key) => here.includes(key));
    return line.find((key) => key === this.game?.chosenHeir) ?? line.at(0);
  }

  async receive(member: Member, bytes: Uint8Array): Promise<void> {
    if (this.isRetired || this.banned.has(member.key)) return member.close();
    const message = decode(guestMessageSchema, bytes);
    const isCostly =
      !message || message.type === 'hello' || message.type === 'explain' || message.type === 'ask';
    const strikes = (this.callers.get(member) ?? 0) + Number(isCostly);
    this.callers.set(member, strikes);
    if (strikes > MAX_STRIKES && member.key !== this.device.identity.key)
      return this.disconnected(member, 'flood');
    if (!message) return member.send({ type: 'refused', reason: 'malformed' });
    try {
      await (await this.phase()).handle(member, message);
    } catch (error) {
      // A guest sends orders again by itself, but anything else only on a new link.
      if (message.type !== 'submit' && member.key !== this.device.identity.key) member.close();
      throw error;
    }
  }

  disconnected(member: Member, cause: Closure): void {
    if (cause === 'flood') this.banned.impose(member.key, BAN_TICKS);
    member.close();
    this.callers.delete(member);
    this.members.remove(member);
    this.game?.disconnected(member);
  }

  tick(elapsedMs: number): void {
    this.banned.tick();
    for (const [member, strikes] of this.callers)
      this.callers.set(member, Math.max(0, strikes - 1));
    this.game?.advance(elapsedMs);
  }

  /** Does whatever is now due. Returns true if there may be more to do. */
  async step(): Promise<boolean> {
    return (await this.phase()).step();
  }

  /**
   * Stops hosting. An heir is given the open turn's orders, the votes that leavers have left here,
   * and if this device is leaving, its own. The links are left for the guests to close, since closing
   * them here could lose the farewell.
   */
  async retire(heir: PublicKey | undefined, isLeaving: boolean): Promise<void> {
    this.isRetired = true;
    const { ledger, ballot } = this.replica;
    const isGiven = (voter: PublicKey): boolean => isLeaving || voter !== this.device.identity.key;
    const journals = this.game?.sequencer.signedJournals ?? [];
    const legacy =
      heir && ledger ? await ballot.bequeath(ledger.round, isGiven).catch(() => null) : null;
    for (const caller of this.callers.keys()) {
      const isHeir = caller.key === heir && this.members.has(caller);
      const estate = isHeir ? { legacy, journals } : { legacy: null, journals: [] };
      caller.send({ type: 'farewell', heir: heir ?? null, ...estate });
    }
  }

  private async phase(): Promise<LobbyHost | GameHost> {
    const { device, members, replica } = this;
    if (replica.opened)
      return (this.opened = this.game ?? (await GameHost.open(device, members, replica.opened)));
    if (this.opened) return this.opened;
    const lobby = await device.store.read('lobby');
    if (!lobby) throw new Error('This device hosts a game of which it has no record.');
    return (this.opened = new LobbyHost(device, members, lobby, (genesis) => this.launch(genesis)));
  }

  private async launch(genesis: Genesis): Promise<void> {
    await this.replica.begin(genesis);
    for (const member of this.members.all()) {
      this.members.remove(member);
      member.send({ type: 'again' });
    }
  }
}
