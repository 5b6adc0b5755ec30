import { equalBytes } from '@noble/ciphers/utils.js';
import { range } from '#core/pick.ts';
import { ok, type Result } from '../result.ts';
import type { GameStore } from '../store.ts';
import { RECORD_FAULTS, type RecordFault } from './faults.ts';
import type { Genesis } from './genesis.ts';
import { startingPosition, type Position } from './position.ts';
import type { TurnRecord } from './record.ts';
import { applyTurn, type PlayedTurn } from './turn.ts';

/** A device's copy of the log. What it holds in memory changes only after the store has. */
export class Ledger {
  /** The last closed turn. */
  last: PlayedTurn | undefined;
  /** A turn that is stored and voted for, but not yet closed, and so not yet shown. */
  proposal: PlayedTurn | undefined;

  private constructor(
    private readonly store: GameStore,
    public position: Position,
  ) {}

  static async begin(store: GameStore, genesis: Genesis): Promise<Ledger> {
    const position = startingPosition(genesis);
    await store.write(['genesis', genesis]);
    return new Ledger(store, position);
  }

  /**
   * Opens a stored game by playing its last turn from the snapshot. That costs the same at any turn,
   * checks the snapshot against the log's hashes, and gives back the last turn's streams.
   */
  static async open(store: GameStore): Promise<Ledger | undefined> {
    const genesis = await store.read('genesis');
    if (!genesis) return undefined;
    const last = await playFromSnapshot(store, genesis);
    const ledger = new Ledger(store, last?.after ?? startingPosition(genesis));
    ledger.last = last;
    await ledger.playStoredTurns();

    const proposal = await store.read('proposal');
    const played = proposal?.turn === ledger.turn ? await ledger.play(proposal) : undefined;
    if (played?.ok) ledger.proposal = played.value;
    return ledger;
  }

  /** The turn that is open. */
  get turn(): number {
    return this.position.state.turn;
  }

  /** The record of a turn that takes no more orders, whether closed or only proposed. */
  async record(turn: number): Promise<TurnRecord | undefined> {
    return turn === this.turn ? this.proposal?.record : this.store.read(`turn/${turn}`);
  }

  async closedTurns(): Promise<TurnRecord[]> {
    const records = await Promise.all(range(this.turn - 1).map((index) => this.record(index + 1)));
    if (records.every((record) => record !== undefined)) return records;
    throw new Error('A saved turn is missing.');
  }

  /** Checks and plays a record of the open turn, without storing it. */
  async play(record: TurnRecord): Promise<Result<PlayedTurn, RecordFault>> {
    const { proposal } = this;
    if (proposal && equalBytes(proposal.record.signature, record.signature)) return ok(proposal);
    const played = applyTurn(this.position, record);
    if (played.ok || played.fault === 'wrongTurn') return played;

    // The fault may be in this device's state and not in the record. The log will settle it.
    const rebuilt = new Ledger(this.store, startingPosition(this.position.genesis));
    await rebuilt.playStoredTurns();
    return applyTurn(rebuilt.position, record);
  }

  async hold(turn: PlayedTurn): Promise<void> {
    if (turn === this.proposal) return;
    await this.store.write(['proposal', turn.record]);
    this.proposal = turn;
  }

  async close(turn: PlayedTurn): Promise<void> {
    const { state, chain } = turn.before;
    await this.store.write([`turn/${state.turn}`, turn.record], ['snapshot', { state, chain }]);
    this.advance(turn);
  }

  private advance(turn: PlayedTurn): void {
    this.position = turn.after;
    this.last = turn;
    this.proposal = undefined;
  }

  private async playStoredTurns(): Promise<void> {
    for (;;) {
      const record = await this.store.read(`turn/${this.turn}`);
      if (!record) return;
      const played = applyTurn(this.position, record);
      if (!played.ok)
        throw new Error(
          `Saved turn ${record.turn} does not replay: ${RECORD_FAULTS[played.fault]}.`,
        );
      this.advance(played.value);
    }
  }
}

/** The last turn, if there is a snapshot and it is sound. A damaged one may even throw. */
async function playFromSnapshot(
  store: GameStore,
  genesis: Genesis,
): Promise<PlayedTurn | undefined> {
  const snapshot = await store.read('snapshot');
  try {
    const record = snapshot && (await store.read(`turn/${snapshot.state.turn}`));
    const played = record && applyTurn({ genesis, ...snapshot }, record);
    return played?.ok ? played.value : undefined;
  } catch {
    return undefined;
  }
}
