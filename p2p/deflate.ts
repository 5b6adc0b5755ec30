import { concatBytes, createView } from '@noble/hashes/utils.js';
import { deflateSync, Inflate } from 'fflate';

const LENGTH_BYTES = 4;
/** A byte can unpack to a thousand, so this is how far a bomb gets before it is noticed. */
const SLICE_BYTES = 4096;

/** The length, and then the compressed bytes. */
export function deflate(bytes: Uint8Array, dictionary?: Uint8Array): Uint8Array {
  const length = new Uint8Array(LENGTH_BYTES);
  createView(length).setUint32(0, bytes.length);
  return concatBytes(length, deflateSync(bytes, { dictionary }));
}

/** Throws a RangeError as soon as there is more than `maxBytes`, or than the stated length. */
export function inflate(body: Uint8Array, maxBytes: number, dictionary?: Uint8Array): Uint8Array {
  const length = createView(body).getUint32(0);
  if (length > maxBytes) throw new RangeError('It is too large when unpacked.');
  const bytes = new Uint8Array(length);
  let filled = 0;
  const inflater = new Inflate({ dictionary }, (piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
  });
  for (let at = LENGTH_BYTES; at < body.length; at += SLICE_BYTES)
    inflater.push(body.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= body.length);
  if (filled < length) throw new Error('It is shorter than it says.');
  return bytes;
}
