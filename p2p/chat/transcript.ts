import { range } from '#core/pick.ts';
import { MAX_SEATS } from '#core/rules/ruleset.ts';
import type { Identity } from '../identity.ts';
import { MAX_LINES_PER_SEAT } from '../limits.ts';
import type { Charter } from '../log/genesis.ts';
import type { Position } from '../log/position.ts';
import type { GameStore } from '../store.ts';
import { isGenuine, signLine, type Line } from './line.ts';

/**
 * A device's copy of a game's chat. It is outside the log: each seat signs and numbers its own
 * lines, so any two copies can be merged, and come out in the same order.
 */
export class Transcript {
  /** By seat. */
  counts: readonly number[];

  private constructor(
    private readonly store: GameStore,
    public lines: readonly Line[],
  ) {
    this.counts = range(MAX_SEATS).map((seat) => lines.filter((line) => line.seat === seat).length);
  }

  static async open(store: GameStore): Promise<Transcript> {
    return new Transcript(store, (await store.read('chat')) ?? []);
  }

  /** Returns false if the seat has said all that it may. */
  async say(writer: Identity, position: Position, seat: number, text: string): Promise<boolean> {
    const { charter } = position.genesis;
    const [index, after, { turn }] = [this.counts[seat], this.lines.length, position.state];
    if (index === MAX_LINES_PER_SEAT) return false;
    await this.add(charter, [signLine(writer, charter.gameId, { seat, index, after, turn, text })]);
    return true;
  }

  /** Keeps each line that is genuine and is the next of its seat. */
  async add(charter: Charter, lines: readonly Line[]): Promise<void> {
    const [all, counts] = [[...this.lines], [...this.counts]];
    for (const line of lines) {
      if (line.index !== counts[line.seat] || !isGenuine(charter, line)) continue;
      all.push(line);
      counts[line.seat]++;
    }
    if (all.length === this.lines.length) return;
    await this.store.write(['chat', all]);
    [this.lines, this.counts] = [all, counts];
  }

  countExcept(seat: number): number {
    return this.lines.length - this.counts[seat];
  }

  inReadingOrder(): Line[] {
    return this.lines.toSorted((a, b) => a.after - b.after || a.seat - b.seat);
  }
}
