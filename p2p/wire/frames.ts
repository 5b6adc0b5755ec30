import { concatBytes } from '@noble/hashes/utils.js';
import { deflate, inflate } from '../deflate.ts';
import { MAX_FRAME_BYTES } from '../limits.ts';

/** A chunk is one of these bytes, then a piece of a message. A pong gives back its ping's. */
export const Chunk = { Last: 0, More: 1, LastDeflated: 2, Ping: 3, Pong: 4 } as const;

const SEAL_BYTES = 16;
const PIECE_BYTES = MAX_FRAME_BYTES - SEAL_BYTES - 1;
const WORTH_DEFLATING_BYTES = 512;

/** Cuts a message into chunks that each fit a frame. A long one is deflated first. */
export function toChunks(message: Uint8Array): Uint8Array[] {
  const deflates = message.length >= WORTH_DEFLATING_BYTES;
  const body = deflates ? deflate(message) : message;
  const count = Math.max(1, Math.ceil(body.length / PIECE_BYTES));
  const last = deflates ? Chunk.LastDeflated : Chunk.Last;
  return Array.from({ length: count }, (_, index) =>
    concatBytes(
      Uint8Array.of(index === count - 1 ? last : Chunk.More),
      body.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
    ),
  );
}

/** Puts chunks back together. */
export class Assembler {
  private pieces: Uint8Array[] = [];
  private bytes = 0;

  /** Returns the message that this chunk completes. Throws if it is broken or over `maxBytes`. */
  add(chunk: Uint8Array, maxBytes: number): Uint8Array | undefined {
    const piece = chunk.subarray(1);
    this.pieces.push(piece);
    this.bytes += piece.length;
    if (this.bytes > maxBytes) throw new RangeError('The message is too large.');
    if (chunk[0] === Chunk.More && piece.length === PIECE_BYTES) return undefined;

    const body = concatBytes(...this.pieces);
    this.pieces = [];
    this.bytes = 0;
    if (chunk[0] === Chunk.Last) return body;
    if (chunk[0] === Chunk.LastDeflated) return inflate(body, maxBytes);
    throw new RangeError('The chunk is of no known kind.');
  }
}
