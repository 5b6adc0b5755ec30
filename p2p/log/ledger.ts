import { equalBytes } from '@noble/ciphers/utils.js';
import { hashState } from '#core/hash.ts';
import { range } from '#core/pick.ts';
import { ok, type Result } from '../result.ts';
import type { Change, GameStore } from '../store.ts';
import { Chronicle } from './chronicle.ts';
import type { RecordFault } from './faults.ts';
import type { Genesis } from './genesis.ts';
import { markOf, startingPosition, type Place, type Position } from './position.ts';
import { rollbackIn, type LogRecord } from './record.ts';
import { applyRecord, isTurn, replay, UnsoundRecord, type Played } from './replay.ts';
import { applyTurn, type PlayedTurn } from './turn.ts';

/** A device's copy of the log. What it holds in memory changes only after the store has. */
export class Ledger {
  /** The last round, and the turn that led to the open one unless a rollback did. */
  latest: Played | undefined;
  last: PlayedTurn | undefined;
  /** The last that was played without being closed, so that closing it need not play it again. */
  rehearsed: Played | undefined;
  mark: string;
  private stateHash: string;
  private readonly past: Chronicle;

  private constructor(
    private readonly store: GameStore,
    public position: Position,
  ) {
    [this.mark, this.stateHash] = [markOf(position), hashState(position.state)];
    this.past = new Chronicle(position.genesis);
  }

  static async begin(store: GameStore, genesis: Genesis, ...also: Change[]): Promise<Ledger> {
    const position = startingPosition(genesis);
    await store.write(['genesis', genesis], ...also);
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
    ledger.latest = ledger.last = last;
    for (;;) {
      const record = await store.read(`round/${ledger.round}`);
      if (!record) return ledger;
      const played = await ledger.apply(record);
      if (!played.ok) throw new UnsoundRecord(ledger.turn, played.fault);
      ledger.advance(played.value);
    }
  }

  /** The round that is open. */
  get round(): number {
    return this.position.round;
  }

  /** The turn that is open. */
  get turn(): number {
    return this.position.state.turn;
  }

  get place(): Place {
    return { round: this.round, mark: this.mark };
  }

  /** Throws unless the round is closed. */
  async record(round: number): Promise<LogRecord> {
    const record =
      round === this.round - 1 ? this.latest?.record : await this.store.read(`round/${round}`);
    if (!record) throw new Error(`Round ${round} of the saved game is missing.`);
    return record;
  }

  records(from = 1): Promise<LogRecord[]> {
    return Promise.all(range(this.round - from).map((index) => this.record(from + index)));
  }

  /** What ended the turn that began in a round, if anything has: its own record, or a rollback. */
  async closing(opened: number): Promise<LogRecord | undefined> {
    for (let round = opened; round < this.round; round++) {
      const record = await this.record(round);
      if (record.kind === 'turn' || rollbackIn(record) !== undefined) return record;
    }
    return undefined;
  }

  async chronicle(): Promise<Chronicle> {
    const { past } = this;
    for (const record of await this.records(past.rounds + 1))
      if (record.round === past.rounds + 1) past.add(record);
    return past;
  }

  /** The mark of this history as it stood when a round opened. */
  async markAt(round: number): Promise<string> {
    return round === this.round ? this.mark : (await this.record(round)).prior;
  }

  /** Checks and plays a record of the open round, without storing it. */
  async play(record: LogRecord): Promise<Result<Played, RecordFault>> {
    const { rehearsed } = this;
    if (rehearsed && equalBytes(rehearsed.record.signature, record.signature)) return ok(rehearsed);
    let played = await this.apply(record);
    // The fault may be in this device's state and not in the record. The log will settle it.
    if (!played.ok && played.fault.endsWith('HashDiffers')) {
      await this.rebuild();
      played = await this.apply(record);
    }
    if (played.ok) this.rehearsed = played.value;
    return played;
  }

  /** The position, made again from the log if it has changed since the log gave it. */
  async soundPosition(): Promise<Position> {
    return hashState(this.position.state) === this.stateHash ? this.position : this.rebuild();
  }

  async close(played: Played, ...also: Change[]): Promise<void> {
    const snapshot = isTurn(played) ? [snapshotOf(played)] : [];
    await this.store.write([`round/${played.record.round}`, played.record], ...snapshot, ...also);
    this.advance(played);
  }

  private async apply(record: LogRecord): Promise<Result<Played, RecordFault>> {
    if (rollbackIn(record) !== undefined) await this.chronicle();
    return applyRecord(this.position, record, (turn) => this.past.stateAt(turn));
  }

  private async rebuild(): Promise<Position> {
    return (this.position = replay(this.position.genesis, await this.records()));
  }

  private advance(played: Played): void {
    const { before, after } = played;
    if (after.opened !== before.opened) {
      this.last = isTurn(played) ? played : undefined;
      this.stateHash = hashState(after.state);
    }
    [this.position, this.latest, this.rehearsed] = [after, played, undefined];
    this.mark = markOf(after);
  }
}

export function snapshotOf({ before: { round, opened, chain, state, table } }: PlayedTurn): Change {
  return ['snapshot', { round, opened, chain, state, table }];
}

/** The last turn, if there is a snapshot and it is sound. A damaged one may even throw. */
async function playFromSnapshot(
  store: GameStore,
  genesis: Genesis,
): Promise<PlayedTurn | undefined> {
  const snapshot = await store.read('snapshot');
  try {
    const record = snapshot && (await store.read(`round/${snapshot.round}`));
    if (!snapshot || record?.kind !== 'turn' || record.prior !== markOf(snapshot)) return undefined;
    const played = applyTurn({ genesis, ...snapshot }, record);
    return played.ok ? played.value : undefined;
  } catch {
    return undefined;
  }
}
