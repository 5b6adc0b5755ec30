import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { MAX_LINES_PER_WRITER } from '../limits.ts';
import { isOccupied, keysOf } from '../log/genesis.ts';
import type { OpenReplica, Replica } from '../replica.ts';
import { isSigned, MAX_LINES, signLine, textOf, whisper, type Line } from './line.ts';

/** A line as its reader sees it. `to` is null if it is for everyone. */
export interface Remark {
  readonly id: string;
  readonly seat: number;
  readonly turn: number;
  readonly to: readonly number[] | null;
  readonly text: string;
}

/**
 * A device's copy of a game's chat. It is outside the log: each writer signs and numbers its own
 * lines, so any two copies can be merged, and come out in the same order.
 */
export class Transcript {
  counts: ReadonlyMap<PublicKey, number>;
  private readonly texts = new WeakMap<Line, string | undefined>();
  private readonly readings = new Map<number, { cast: string; remarks: Remark[] }>();

  private constructor(
    private readonly device: Device,
    public lines: readonly Line[],
  ) {
    this.counts = new Map(lines.map(({ key, index }) => [key, index + 1]));
  }

  static async open(device: Device): Promise<Transcript> {
    return new Transcript(device, (await device.store.read('chat')) ?? []);
  }

  /** Returns false if the chat is full. */
  async say(
    replica: OpenReplica,
    seat: number,
    to: number[] | null,
    words: string,
  ): Promise<boolean> {
    const { device, lines } = this;
    const index = this.counts.get(device.identity.key) ?? 0;
    if (index === MAX_LINES_PER_WRITER || lines.length === MAX_LINES) return false;
    const players = to?.map((reader) => replica.roster.at(reader)).filter(isOccupied) ?? [];
    const text = to ? whisper(device, to, keysOf(players), words) : words;
    const said = { seat, index, after: lines.length, turn: replica.ledger.turn, text };
    await this.add(replica, [signLine(device.identity, device.membership.gameId, said)]);
    return true;
  }

  /** Keeps each line that is genuine and is the next of a writer who has had a seat. */
  async add(replica: OpenReplica, lines: readonly Line[]): Promise<void> {
    const [all, counts] = [[...this.lines], new Map(this.counts)];
    for (const line of lines) {
      const { key, index } = line;
      const isKnown = replica.seatsEverHeld(key).length > 0;
      const isNext = index === (counts.get(key) ?? 0) && all.length < MAX_LINES;
      if (!isKnown || !isNext) continue;
      // Whoever passed on a forgery is worth no more checking.
      if (!isSigned(this.device.membership.gameId, line)) break;
      all.push(line);
      counts.set(key, index + 1);
    }
    if (all.length === this.lines.length) return;
    await this.device.store.write(['chat', all]);
    [this.lines, this.counts] = [all, counts];
    this.readings.clear();
  }

  /**
   * What one seat may read, in order. Those who share a device share a key, but not their whispers.
   * A newcomer's ticket may yet lose to another, and what they said from that seat then goes unread.
   */
  readBy(replica: Replica, reader: number): Remark[] {
    const held = new Map([...this.counts.keys()].map((key) => [key, replica.seatsEverHeld(key)]));
    const [cast, last] = [JSON.stringify([...held.values()]), this.readings.get(reader)];
    if (last?.cast === cast) return last.remarks;
    const remarks = this.lines
      .filter(({ key, seat }) => held.get(key)?.includes(seat))
      .sort((a, b) => a.after - b.after || a.seat - b.seat || (a.key < b.key ? -1 : 1))
      .flatMap((line) => this.remark(line, reader) ?? []);
    this.readings.set(reader, { cast, remarks });
    return remarks;
  }

  /** How many of those lines are others'. */
  countHeardBy(replica: Replica, reader: number): number {
    return this.readBy(replica, reader).filter(({ seat }) => seat !== reader).length;
  }

  private remark(line: Line, reader: number): Remark | undefined {
    const { key, seat, index, turn } = line;
    const to = typeof line.text === 'string' ? null : line.text.to;
    if (to && seat !== reader && !to.includes(reader)) return undefined;
    if (!this.texts.has(line)) this.texts.set(line, textOf(this.device, line));
    const text = this.texts.get(line);
    return text === undefined ? undefined : { id: `${key}/${index}`, seat, turn, to, text };
  }
}
