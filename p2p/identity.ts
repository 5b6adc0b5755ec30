import * as ed from '@noble/ed25519';
import { sha512 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { bytesSchema, hexSchema } from './codec.ts';

// The library's async calls need crypto.subtle, which a plain-HTTP page does not have.
ed.hashes.sha512 = sha512;

export const SECRET_KEY_BYTES = 32;

/** An Ed25519 public key in hex. A seat belongs to one of these, never to a connection. */
export type PublicKey = string;
/** The key of a vacant seat. Nothing can be signed with it. */
export const NOBODY: PublicKey = '0'.repeat(64);
export const publicKeySchema = hexSchema(64);
export const signatureSchema = bytesSchema(64);

export interface Identity {
  readonly key: PublicKey;
  sign(digest: Uint8Array): Uint8Array;
  /** A secret that only this key and the other can work out, by Diffie-Hellman. */
  agree(other: PublicKey): Uint8Array;
}

export function identityOf(secretKey: Uint8Array): Identity {
  return {
    key: bytesToHex(ed.getPublicKey(secretKey)),
    sign: (digest) => ed.sign(digest, secretKey),
    agree: (other) => {
      const { scalar } = ed.utils.getExtendedPublicKey(secretKey);
      return ed.Point.fromHex(other).clearCofactor().multiply(scalar).toBytes();
    },
  };
}

export function isSignedBy(key: PublicKey, digest: Uint8Array, signature: Uint8Array): boolean {
  // The default rules accept small-order keys, for which anyone can sign.
  return ed.verify(signature, digest, hexToBytes(key), { zip215: false });
}
