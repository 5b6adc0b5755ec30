import type { DataConnection, Peer } from 'peerjs';
import { MAX_QUEUED_BYTES } from '#p2p/limits.ts';

/** Sent unpaced, a few megabytes stall a data channel for seconds. */
const PAUSE_ABOVE_BYTES = 64 * 1024;

/** An open data channel that sends no faster than it drains. */
export class Channel {
  private readonly queue: Uint8Array[] = [];
  private queuedBytes = 0;

  constructor(private readonly connection: DataConnection) {
    connection.dataChannel.bufferedAmountLowThreshold = PAUSE_ABOVE_BYTES / 2;
    connection.dataChannel.addEventListener('bufferedamountlow', () => this.drain());
  }

  get peer(): Peer {
    return this.connection.provider;
  }

  async usesTurn(): Promise<boolean> {
    const stats = await this.connection.peerConnection.getStats();
    const pairs = [...stats.values()] as RTCIceCandidatePairStats[];
    const pair = pairs.find(
      ({ type, nominated, state }) =>
        type === 'candidate-pair' && nominated && state === 'succeeded',
    );
    const ends = [pair?.localCandidateId, pair?.remoteCandidateId].map(
      (id) => stats.get(id ?? '') as { candidateType: string } | undefined,
    );
    return ends.some((end) => end?.candidateType === 'relay');
  }

  send(frame: Uint8Array): void {
    this.queue.push(frame);
    this.queuedBytes += frame.length;
    if (this.queuedBytes > MAX_QUEUED_BYTES) this.close();
    else this.drain();
  }

  close(): void {
    this.connection.close();
  }

  /** Closes once what has been sent has gone. */
  finish(): void {
    this.connection.dataChannel.close();
  }

  private drain(): void {
    const { connection } = this;
    while (connection.open && connection.dataChannel.bufferedAmount <= PAUSE_ABOVE_BYTES) {
      const frame = this.queue.shift();
      if (!frame) return;
      this.queuedBytes -= frame.length;
      void connection.send(frame);
    }
  }
}
