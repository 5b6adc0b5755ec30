import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { concatBytes } from '@noble/hashes/utils.js';
import type * as v from 'valibot';
import { decode, digest, encode } from '../codec.ts';
import { deflate, inflate } from '../deflate.ts';
import type { RandomBytes } from '../device.ts';
import { MAX_FRAME_BYTES } from '../limits.ts';

const NONCE_BYTES = 24;

/** Seals values for everyone who holds a room's secret. Each stands alone, with a nonce of its own. */
export class Envelope {
  private readonly key: Uint8Array;

  constructor(
    purpose: string,
    roomSecret: Uint8Array,
    private readonly randomBytes: RandomBytes,
    /** With one, values are deflated. */
    private readonly dictionary?: Uint8Array,
  ) {
    this.key = digest(purpose, roomSecret);
  }

  seal(value: unknown): Uint8Array {
    const [nonce, bytes] = [this.randomBytes(NONCE_BYTES), encode(value)];
    const body = this.dictionary ? deflate(bytes, this.dictionary) : bytes;
    return concatBytes(nonce, xchacha20poly1305(this.key, nonce).encrypt(body));
  }

  /** Anything but a value of the schema, sealed with this key, gives `undefined`. */
  open<Value>(schema: v.GenericSchema<unknown, Value>, data: Uint8Array): Value | undefined {
    try {
      const cipher = xchacha20poly1305(this.key, data.subarray(0, NONCE_BYTES));
      const body = cipher.decrypt(data.subarray(NONCE_BYTES));
      return decode(
        schema,
        this.dictionary ? inflate(body, MAX_FRAME_BYTES, this.dictionary) : body,
      );
    } catch {
      return undefined;
    }
  }
}
