import { Transcript } from './chat/transcript.ts';
import type { Device } from './device.ts';
import type { PublicKey } from './identity.ts';
import { seated, signDecree } from './log/decree.ts';
import { RECORD_FAULTS, type RecordFault } from './log/faults.ts';
import type { Genesis, Player } from './log/genesis.ts';
import { Ledger } from './log/ledger.ts';
import type { Mode } from './log/mode.ts';
import { isDue, type Petition } from './log/petition.ts';
import { Petitions } from './log/petitions.ts';
import type { Position } from './log/position.ts';
import { isRecovery, type LogRecord } from './log/record.ts';
import type { Played } from './log/replay.ts';
import { closerOf, isMember, seatsEverHeld } from './log/table.ts';
import { Tickets } from './log/tickets.ts';
import { Postbag, readPostbag, type PostbagContents } from './post/postbag.ts';
import { failed, type Result } from './result.ts';
import { Ballot } from './succession/ballot.ts';

export type OpenReplica = Replica & { readonly ledger: Ledger };

const LOBBY: Mode = { kind: 'live', pace: 'none' };

/**
 * All that a device keeps of what its table shares. A host shares it with its own guest, so the log
 * is stored, and each turn resolved, once per device.
 */
export class Replica {
  readonly post: Postbag;

  private constructor(
    private readonly device: Device,
    /** There is none until the game has begun. */
    public ledger: Ledger | undefined,
    readonly ballot: Ballot,
    readonly tickets: Tickets,
    readonly petitions: Petitions,
    readonly transcript: Transcript,
    postbag: PostbagContents,
    /** A host has more of the log, so the mode or the ending that this copy shows may be long past. */
    public isBehind: boolean,
  ) {
    this.post = new Postbag(device, this, postbag);
  }

  static async open(device: Device): Promise<Replica> {
    const { store, identity } = device;
    const parts = await Promise.all([
      Ledger.open(store),
      Ballot.open(store, identity.key),
      Tickets.open(store),
      Petitions.open(store),
      Transcript.open(device),
      readPostbag(store),
    ]);
    return new Replica(device, ...parts, (await store.read('isBehind')) ?? false);
  }

  get opened(): OpenReplica | undefined {
    return this.ledger ? (this as OpenReplica) : undefined;
  }

  get mode(): Mode {
    return this.ledger?.position.table.mode ?? LOBBY;
  }

  /** Who has each seat for the open turn. */
  get roster(): readonly Player[] {
    return this.ledger ? this.tickets.roster(this.ledger.position) : [];
  }

  /** The ledger's, with the holders of tickets in their seats. */
  get position(): Position {
    const { position } = this.begun;
    return seated(position, this.tickets.pending(position));
  }

  get petition(): Petition | undefined {
    return this.ledger && this.petitions.current(this.position);
  }

  /** The petition, if its answers hold it up no longer. */
  get due(): Petition | undefined {
    const { petition } = this;
    return petition && isDue(this.position, petition) ? petition : undefined;
  }

  /** Whether it would be for this device to close rounds, if it were hosting. */
  get mayClose(): boolean {
    if (this.mode.kind === 'live') return true;
    const [{ table }, { key }] = [this.position, this.device.identity];
    const closers = this.mode.kind === 'file' ? [closerOf(table)] : table.voters;
    return !this.isBehind && closers.includes(key);
  }

  isMember(key: PublicKey): boolean {
    return this.ledger !== undefined && isMember(this.ledger.position.table, key, this.roster);
  }

  seatsEverHeld(key: PublicKey): number[] {
    return this.ledger ? seatsEverHeld(this.ledger.position.table, key, this.roster) : [];
  }

  /** With a genesis that this device's own lobby has made, or that a host has sent. */
  async begin(genesis: Genesis): Promise<Ledger> {
    if (this.ledger) return this.ledger;
    const isBehind = genesis.charter.mode.kind !== 'live';
    this.ledger = await Ledger.begin(this.device.store, genesis, ['isBehind', isBehind]);
    this.isBehind = isBehind;
    return this.ledger;
  }

  /** Plays a record that has come over a link. No link takes a device's seats without its player's say. */
  async play(record: LogRecord): Promise<Result<Played, RecordFault>> {
    const { identity, store } = this.device;
    const played = await this.begun.play(record);
    const ousts = played.ok && isRecovery(record) && this.isMember(identity.key);
    return ousts && !(await store.read('joining')) ? failed('recovery') : played;
  }

  /** Stores one of the rounds that another device is sending. */
  async catchUp(played: Played, isLast: boolean): Promise<void> {
    await this.begun.close(played, ['isBehind', !isLast]);
    this.isBehind = !isLast;
  }

  async caughtUp(): Promise<void> {
    if (this.isBehind) await this.device.store.write(['isBehind', false]);
    this.isBehind = false;
  }

  /** Carries out a petition with no host and no quorum, because a player has chosen to. */
  async enact(petition: Petition): Promise<void> {
    const ledger = this.begun;
    const tickets = this.tickets.pending(ledger.position);
    const record = signDecree(ledger.position, tickets, petition, this.device.identity);
    const played = await ledger.play(record);
    if (!played.ok) throw new Error(`That cannot be done: ${RECORD_FAULTS[played.fault]}.`);
    await this.catchUp(played.value, true);
  }

  private get begun(): Ledger {
    if (!this.ledger) throw new Error('The game has not begun.');
    return this.ledger;
  }
}
