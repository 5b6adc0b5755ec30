import { concatBytes, createView } from '@noble/hashes/utils.js';
import { deflateSync, inflateSync } from 'fflate';

const LENGTH_BYTES = 4;

/** The length, and then the compressed bytes. */
export function deflate(bytes: Uint8Array): Uint8Array {
  const length = new Uint8Array(LENGTH_BYTES);
  createView(length).setUint32(0, bytes.length);
  return concatBytes(length, deflateSync(bytes));
}

/** Inflates into a buffer of the stated length, so a bomb cannot make it allocate more. */
export function inflate(body: Uint8Array, maxBytes: number): Uint8Array {
  const length = createView(body).getUint32(0);
  if (length > maxBytes) throw new RangeError('It is too large when unpacked.');
  return inflateSync(body.subarray(LENGTH_BYTES), { out: new Uint8Array(length) });
}
