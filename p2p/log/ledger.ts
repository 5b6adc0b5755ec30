import { equalBytes } from '@noble/ciphers/utils.js';
import { hashState } from '#core/hash.ts';
import { range } from '#core/pick.ts';
import { ok, type Result } from '../result.ts';
import type { GameStore } from '../store.ts';
import type { RecordFault } from './faults.ts';
import type { Genesis } from './genesis.ts';
import { markOf, startingPosition, type Position } from './position.ts';
import type { TurnRecord } from './record.ts';
import { playOrThrow, replay } from './replay.ts';
import { applyTurn, type PlayedTurn } from './turn.ts';

/** A device's copy of the log. What it holds in memory changes only after the store has. */
export class Ledger {
  /** The last closed turn. */
  last: PlayedTurn | undefined;
  /** The last that was played without being closed, so that closing it need not play it again. */
  rehearsed: PlayedTurn | undefined;
  mark: string;
  private stateHash: string;

  private constructor(
    private readonly store: GameStore,
    public position: Position,
  ) {
    [this.mark, this.stateHash] = [markOf(position), hashState(position.state)];
  }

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
    for (;;) {
      const record = await store.read(`turn/${ledger.turn}`);
      if (!record) return ledger;
      ledger.advance(playOrThrow(ledger.position, record));
    }
  }

  /** The turn that is open. */
  get turn(): number {
    return this.position.state.turn;
  }

  /** Throws unless the turn is closed. */
  async record(turn: number): Promise<TurnRecord> {
    const record =
      turn === this.turn - 1 ? this.last?.record : await this.store.read(`turn/${turn}`);
    if (!record) throw new Error(`Saved turn ${turn} is missing.`);
    return record;
  }

  closedTurns(): Promise<TurnRecord[]> {
    return Promise.all(range(this.turn - 1).map((index) => this.record(index + 1)));
  }

  /** The mark of this history as it stood when a turn opened. */
  async markAt(turn: number): Promise<string> {
    return turn === this.turn ? this.mark : (await this.record(turn)).prior;
  }

  /** Checks and plays a record of the open turn, without storing it. */
  async play(record: TurnRecord): Promise<Result<PlayedTurn, RecordFault>> {
    const { rehearsed } = this;
    if (rehearsed && equalBytes(rehearsed.record.signature, record.signature)) return ok(rehearsed);
    let played = applyTurn(this.position, record);
    // The fault may be in this device's state and not in the record. The log will settle it.
    if (!played.ok && played.fault.endsWith('HashDiffers'))
      played = applyTurn(await this.rebuild(), record);
    if (played.ok) this.rehearsed = played.value;
    return played;
  }

  /** The position, made again from the log if it has changed since the log gave it. */
  async soundPosition(): Promise<Position> {
    return hashState(this.position.state) === this.stateHash ? this.position : this.rebuild();
  }

  async close(turn: PlayedTurn): Promise<void> {
    const { state, chain, table } = turn.before;
    await this.store.write(
      [`turn/${state.turn}`, turn.record],
      ['snapshot', { state, chain, table }],
    );
    this.advance(turn);
  }

  private async rebuild(): Promise<Position> {
    return (this.position = replay(this.position.genesis, await this.closedTurns()));
  }

  private advance(turn: PlayedTurn): void {
    [this.position, this.last, this.rehearsed] = [turn.after, turn, undefined];
    [this.mark, this.stateHash] = [markOf(turn.after), hashState(turn.after.state)];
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
    return record && playOrThrow({ genesis, ...snapshot }, record);
  } catch {
    return undefined;
  }
}
