import type { PublicKey } from '../identity.ts';
import { MAX_LINES_PER_MESSAGE } from '../limits.ts';
import type { OpenReplica } from '../replica.ts';
import type { ChatMessage } from '../wire/messages.ts';
import type { Line } from './line.ts';

/** Keeps the transcripts at the two ends of a link the same. Host and guest do it alike. */
export class Gossip {
  /** How many lines of each writer the other end holds or has been sent, once it has said. */
  private theirs: Map<PublicKey, number> | undefined;

  constructor(
    private readonly replica: OpenReplica,
    private readonly send: (message: ChatMessage) => void,
  ) {
    send({ type: 'heard', counts: [...replica.transcript.counts] });
  }

  async receive(message: ChatMessage): Promise<void> {
    if (message.type === 'heard') {
      this.theirs = new Map(message.counts);
      return;
    }
    await this.replica.transcript.add(this.replica, message.lines);
    this.note(message.lines.filter(({ key }) => this.replica.transcript.counts.has(key)));
  }

  /** Sends whatever the other end lacks, and would take. */
  step(): void {
    const { counts, lines } = this.replica.transcript;
    const owed = [...counts]
      .filter(
        ([key, count]) => count > this.held(key) && this.replica.seatsEverHeld(key).length > 0,
      )
      .map(([key]) => key);
    if (!this.theirs || owed.length === 0) return;
    const lacking = lines.filter(({ key, index }) => owed.includes(key) && index >= this.held(key));
    this.note(lacking);
    while (lacking.length > 0) {
      this.send({ type: 'chat', lines: lacking.splice(0, MAX_LINES_PER_MESSAGE) });
    }
  }

  private held(key: PublicKey): number {
    return this.theirs?.get(key) ?? 0;
  }

  private note(lines: readonly Line[]): void {
    for (const { key, index } of lines) this.theirs?.set(key, Math.max(this.held(key), index + 1));
  }
}
