import { bytesToHex, concatBytes, hexToBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import * as v from 'valibot';
import type { Credentials, Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { ROOM_SECRET_BYTES } from '../invite.ts';
import { addressSchema } from '../link/rendezvous.ts';

const PASS_LENGTH = 64;

/**
 * What a watch link carries: a room of its own, which has nothing to do with the game's, and the key of
 * the seat that is on show, so that no spectator can pose as it.
 */
export interface Pass {
  readonly roomSecret: Uint8Array;
  readonly key: PublicKey;
}

export function formatPass({ roomSecret, key }: Pass): string {
  return base64urlnopad.encode(concatBytes(roomSecret, hexToBytes(key)));
}

/** Ignores whatever a chat app may have left on its end. */
export function parsePass(text: string): Pass | undefined {
  const [letters] = /^[\w-]*/.exec(text.slice(0, PASS_LENGTH)) ?? [];
  if (letters?.length !== PASS_LENGTH) return undefined;
  const bytes = base64urlnopad.decode(letters);
  const key = bytesToHex(bytes.subarray(ROOM_SECRET_BYTES));
  return { roomSecret: bytes.slice(0, ROOM_SECRET_BYTES), key };
}

export function credentialsFor(
  roomSecret: Uint8Array,
  { identity, randomBytes }: Pick<Device, 'identity' | 'randomBytes'>,
): Credentials {
  return { membership: { gameId: 'watch', roomSecret }, identity, randomBytes };
}

/** All that is said in a watch link's room. With no address, it is a spectator asking. */
export const callSchema = v.strictObject({ address: v.nullable(addressSchema) });
