import { Transcript } from './chat/transcript.ts';
import type { Device } from './device.ts';
import type { PublicKey } from './identity.ts';
import type { Genesis, Player } from './log/genesis.ts';
import { Ledger } from './log/ledger.ts';
import { isMember, seatsEverHeld } from './log/table.ts';
import { Tickets } from './log/tickets.ts';
import type { GameStore } from './store.ts';
import { Ballot } from './succession/ballot.ts';

export type OpenReplica = Replica & { readonly ledger: Ledger };

/**
 * All that a device keeps of what its table shares. A host shares it with its own guest, so the log
 * is stored, and each turn resolved, once per device.
 */
export class Replica {
  private constructor(
    private readonly store: GameStore,
    /** There is none until the game has begun. */
    public ledger: Ledger | undefined,
    readonly ballot: Ballot,
    readonly tickets: Tickets,
    readonly transcript: Transcript,
  ) {}

  static async open(device: Device): Promise<Replica> {
    const { store, identity } = device;
    const [ledger, ballot, tickets, transcript] = await Promise.all([
      Ledger.open(store),
      Ballot.open(store, identity.key),
      Tickets.open(store),
      Transcript.open(device),
    ]);
    return new Replica(store, ledger, ballot, tickets, transcript);
  }

  get opened(): OpenReplica | undefined {
    return this.ledger ? (this as OpenReplica) : undefined;
  }

  /** Who has each seat for the open turn. */
  get roster(): readonly Player[] {
    return this.ledger ? this.tickets.roster(this.ledger.position) : [];
  }

  isMember(key: PublicKey): boolean {
    return this.ledger !== undefined && isMember(this.ledger.position.table, key, this.roster);
  }

  seatsEverHeld(key: PublicKey): number[] {
    return this.ledger ? seatsEverHeld(this.ledger.position.table, key, this.roster) : [];
  }

  async begin(genesis: Genesis): Promise<Ledger> {
    return (this.ledger ??= await Ledger.begin(this.store, genesis));
  }
}
