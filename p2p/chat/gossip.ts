import { MAX_LINES_PER_MESSAGE } from '../limits.ts';
import type { Charter } from '../log/genesis.ts';
import type { ChatMessage } from '../wire/messages.ts';
import type { Transcript } from './transcript.ts';

/** Keeps the transcripts at the two ends of a link the same. Host and guest do it alike. */
export class Gossip {
  /** How many lines of each seat the other end holds or has been sent, once it has said. */
  private theirs: number[] | undefined;

  constructor(
    private readonly transcript: Transcript,
    private readonly charter: Charter,
    private readonly send: (message: ChatMessage) => void,
  ) {
    send({ type: 'heard', counts: [...transcript.counts] });
  }

  async receive(message: ChatMessage): Promise<void> {
    if (message.type === 'heard') {
      this.theirs = message.counts;
      return;
    }
    const { theirs = [] } = this;
    for (const { seat, index } of message.lines) theirs[seat] = Math.max(theirs[seat], index + 1);
    await this.transcript.add(this.charter, message.lines);
  }

  /** Sends whatever the other end lacks. */
  step(): void {
    const { theirs, transcript } = this;
    if (!theirs?.some((count, seat) => count < transcript.counts[seat])) return;
    const lacking = transcript.lines.filter(({ seat, index }) => index >= theirs[seat]);
    for (const { seat, index } of lacking) theirs[seat] = index + 1;
    while (lacking.length > 0) {
      this.send({ type: 'chat', lines: lacking.splice(0, MAX_LINES_PER_MESSAGE) });
    }
  }
}
