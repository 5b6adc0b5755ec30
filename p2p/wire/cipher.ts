import { chacha20poly1305 } from '@noble/ciphers/chacha.js';
import { createView } from '@noble/hashes/utils.js';

/**
 * Seals or opens the frames of one direction of a link. The nonce is a count that is never sent, so
 * a frame that is dropped, repeated or out of order fails to open, like one that was altered.
 */
export class Cipher {
  private count = 0;

  constructor(private readonly key: Uint8Array) {}

  seal(chunk: Uint8Array): Uint8Array {
    return chacha20poly1305(this.key, this.nextNonce()).encrypt(chunk);
  }

  /** Throws unless the frame is the next one sealed with this key. */
  open(frame: Uint8Array): Uint8Array {
    return chacha20poly1305(this.key, this.nextNonce()).decrypt(frame);
  }

  private nextNonce(): Uint8Array {
    const nonce = new Uint8Array(12);
    createView(nonce).setBigUint64(4, BigInt(this.count++));
    return nonce;
  }
}
