import { Transcript } from './chat/transcript.ts';
import type { Genesis } from './log/genesis.ts';
import { Ledger } from './log/ledger.ts';
import type { GameStore } from './store.ts';

/**
 * The device's one ledger, once the game has begun, and its chat. A host shares them with its own
 * guest, so the log is stored, and each turn resolved, once per device.
 */
export class Replica {
  private constructor(
    private readonly store: GameStore,
    public ledger: Ledger | undefined,
    readonly transcript: Transcript,
  ) {}

  static async open(store: GameStore): Promise<Replica> {
    return new Replica(store, await Ledger.open(store), await Transcript.open(store));
  }

  async begin(genesis: Genesis): Promise<Ledger> {
    return (this.ledger ??= await Ledger.begin(this.store, genesis));
  }
}
