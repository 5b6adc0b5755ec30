import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import * as v from 'valibot';
import { bytesSchema, decode, digest, encode } from '../codec.ts';
import type { Credentials } from '../device.ts';
import { isSignedBy, publicKeySchema, signatureSchema, type PublicKey } from '../identity.ts';
import { Cipher } from '../wire/cipher.ts';

export const PROTOCOL_VERSION = 5;

export type Role = 'dialler' | 'answerer';

const NONCE_BYTES = 16;
const KEY_BYTES = 32;

/** Not strict, so that a later version's greeting can still be recognised as one. */
const greetingSchema = v.object({ protocol: v.number(), nonce: bytesSchema(NONCE_BYTES) });
export type Greeting = v.InferOutput<typeof greetingSchema>;

const proofSchema = v.strictObject({ key: publicKeySchema, signature: signatureSchema });

export function newGreeting({ randomBytes }: Credentials): Greeting {
  return { protocol: PROTOCOL_VERSION, nonce: randomBytes(NONCE_BYTES) };
}

export function readGreeting(frame: Uint8Array): Greeting | undefined {
  return decode(greetingSchema, frame);
}

/**
 * What two ends share once they have greeted each other. Their ciphers come from the room secret
 * and both nonces, so sealing a frame proves the secret; signing the same nonces proves a key.
 */
export class Handshake {
  readonly outgoing: Cipher;
  readonly incoming: Cipher;
  private readonly challenge: Uint8Array;

  constructor(
    private readonly device: Credentials,
    private readonly role: Role,
    ours: Greeting,
    theirs: Greeting,
  ) {
    const { gameId, roomSecret } = device.membership;
    const nonces = role === 'dialler' ? [ours.nonce, theirs.nonce] : [theirs.nonce, ours.nonce];
    this.challenge = digest('link', gameId, ...nonces);
    const cipherOf = (sender: Role): Cipher =>
      new Cipher(hkdf(sha256, roomSecret, this.challenge, encode(sender), KEY_BYTES));
    this.outgoing = cipherOf(role);
    this.incoming = cipherOf(opposite(role));
  }

  proof(): Uint8Array {
    const { identity } = this.device;
    const signature = identity.sign(digest('proof', this.challenge, this.role));
    return encode({ key: identity.key, signature });
  }

  /** The key that the other end has proved, if it has. */
  provenKey(message: Uint8Array): PublicKey | undefined {
    const proof = decode(proofSchema, message);
    const expected = digest('proof', this.challenge, opposite(this.role));
    return proof && isSignedBy(proof.key, expected, proof.signature) ? proof.key : undefined;
  }
}

function opposite(role: Role): Role {
  return role === 'dialler' ? 'answerer' : 'dialler';
}
