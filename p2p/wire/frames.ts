import { concatBytes } from '@noble/hashes/utils.js';
import { deflate, inflate } from '../deflate.ts';
import { MAX_FRAME_BYTES } from '../limits.ts';
import { PHRASEBOOK } from './phrasebook.ts';

/** A chunk is one of these bytes, then a piece of a message. A pong gives back its ping's. */
export const Chunk = { Last: 0, More: 1, Ping: 2, Pong: 3 } as const;

const SEAL_BYTES = 16;
const PIECE_BYTES = MAX_FRAME_BYTES - SEAL_BYTES - 1;

/** Deflates a message, and cuts it into chunks that each fit a frame. */
export function toChunks(message: Uint8Array): Uint8Array[] {
  const body = deflate(message, PHRASEBOOK);
  const count = Math.ceil(body.length / PIECE_BYTES);
  return Array.from({ length: count }, (_, index) =>
    concatBytes(
      Uint8Array.of(index === count - 1 ? Chunk.Last : Chunk.More),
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
    if (chunk[0] === Chunk.Last) return inflate(body, maxBytes, PHRASEBOOK);
    throw new RangeError('The chunk is of no known kind.');
  }
}
