import { hkdf } from '@noble/hashes/hkdf.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { bytesSchema, decode, digest, encode } from '../codec.ts';
import type { Credentials } from '../device.ts';
import {
  isSignedBy,
  publicKeySchema,
  signatureSchema,
  type Identity,
  type PublicKey,
} from '../identity.ts';
import { Cipher } from '../wire/cipher.ts';

export const PROTOCOL_VERSION = 5;

export type Role = 'dialler' | 'answerer';

const KEY_BYTES = 32;

/** Not strict, so that any other version's greeting can be recognised as one. */
const greetingSchema = v.object({ protocol: v.number(), key: v.optional(v.unknown()) });
export type Greeting = v.InferOutput<typeof greetingSchema>;

const proofSchema = v.strictObject({ key: publicKeySchema, signature: signatureSchema });

/** `fresh` is a key made for this link alone. */
export function writeGreeting(fresh: Identity): Uint8Array {
  return encode({ protocol: PROTOCOL_VERSION, key: hexToBytes(fresh.key) });
}

export function readGreeting(frame: Uint8Array): Greeting | undefined {
  return decode(greetingSchema, frame);
}

/**
 * What two ends share once they have greeted each other. Their ciphers need the room secret, which
 * keeps the server out, and one of the two fresh keys, which keeps the other players out. Signing
 * those keys proves whose they are.
 */
export class Handshake {
  readonly outgoing: Cipher;
  readonly incoming: Cipher;
  private readonly challenge: Uint8Array;

  /** Throws if the greeting holds no key. */
  constructor(
    private readonly device: Credentials,
    private readonly role: Role,
    fresh: Identity,
    greeting: Greeting,
  ) {
    const { gameId, roomSecret } = device.membership;
    const theirs = bytesToHex(v.parse(bytesSchema(KEY_BYTES), greeting.key));
    const keys = role === 'dialler' ? [fresh.key, theirs] : [theirs, fresh.key];
    this.challenge = digest('link', gameId, ...keys);
    const secret = concatBytes(roomSecret, fresh.agree(theirs));
    const cipherOf = (sender: Role): Cipher =>
      new Cipher(hkdf(sha256, secret, this.challenge, encode(sender), KEY_BYTES));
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
