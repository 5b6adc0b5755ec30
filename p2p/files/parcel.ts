import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { equalBytes } from '@noble/ciphers/utils.js';
import { scrypt } from '@noble/hashes/scrypt.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, createView, utf8ToBytes } from '@noble/hashes/utils.js';
import { parse as parseUuid, stringify as stringifyUuid } from 'uuid';
import type * as v from 'valibot';
import { decode, encode } from '../codec.ts';
import { deflate, inflate } from '../deflate.ts';
import type { Device } from '../device.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { FileError } from './faults.ts';
import { VOCABULARY } from './vocabulary.ts';

export const MAGIC = utf8ToBytes('ELCITY');
export const FILE_VERSION = 1;
const END = utf8ToBytes('END');

/** After the magic: the version, the kind, the length of the whole, and the game's id. */
const AT = { version: 6, kind: 7, length: 8, gameId: 12, body: 28 };
export const PREFACE_BYTES = AT.gameId;
const KINDS = ['game', 'packet'] as const;
const LOCKED = 0x80;
const CHECKSUM_BYTES = 4;
const TAIL_BYTES = CHECKSUM_BYTES + END.length;
const NONCE_BYTES = 24;
const SCRYPT = { N: 1 << 15, r: 8, p: 1, dkLen: 32 };

/** The one container for games and packets, found whole and undamaged but not yet opened. */
export interface Parcel {
  readonly kind: (typeof KINDS)[number];
  readonly gameId: string;
  readonly isLocked: boolean;
  readonly body: Uint8Array;
}

/** Phones capitalise the first letter and add a space, so neither counts. */
export function lockFor(gameId: string, passphrase: string): Uint8Array {
  const words = passphrase.normalize('NFKC').trim().toLowerCase();
  return scrypt(utf8ToBytes(words), utf8ToBytes(`everylastcity/${gameId}`), SCRYPT);
}

export function wrap(
  { membership, randomBytes }: Pick<Device, 'membership' | 'randomBytes'>,
  kind: Parcel['kind'],
  content: unknown,
  lock?: Uint8Array,
): Uint8Array {
  let body = deflate(encode(content), VOCABULARY);
  if (lock) {
    const nonce = randomBytes(NONCE_BYTES);
    body = concatBytes(nonce, xchacha20poly1305(lock, nonce).encrypt(body));
  }
  return frame({ kind, gameId: membership.gameId, isLocked: lock !== undefined, body });
}

export function frame({ kind, gameId, isLocked, body }: Parcel): Uint8Array {
  const flags = KINDS.indexOf(kind) | (isLocked ? LOCKED : 0);
  const preface = Uint8Array.of(...MAGIC, FILE_VERSION, flags, 0, 0, 0, 0);
  const bytes = concatBytes(preface, parseUuid(gameId), body);
  createView(bytes).setUint32(AT.length, bytes.length + TAIL_BYTES);
  return concatBytes(bytes, checksumOf(bytes), END);
}

export function hasMagic(bytes: Uint8Array): boolean {
  return equalBytes(bytes.subarray(0, MAGIC.length), MAGIC);
}

/** How long a parcel says that it is, from its first few bytes. */
export function lengthOf(preface: Uint8Array): number {
  if (preface.length < PREFACE_BYTES) throw new FileError('incomplete');
  const version = preface[AT.version];
  if (version > FILE_VERSION) {
    const versions = `It is in format ${version}, and this version reads format ${FILE_VERSION}.`;
    throw new FileError('newer', `That was made by a newer version of the game. ${versions}`);
  }
  const length = createView(preface).getUint32(AT.length);
  if (length > MAX_FILE_BYTES) throw new FileError('tooLarge');
  if (version !== FILE_VERSION || length < AT.body + TAIL_BYTES) throw new FileError('damaged');
  return length;
}

/** A parcel that has lost a part does not end where it says. One that has been changed does. */
export function readParcel(bytes: Uint8Array): Parcel {
  const length = lengthOf(bytes);
  const [summed, endsAt] = [bytes.subarray(0, length - TAIL_BYTES), length - END.length];
  if (!equalBytes(bytes.subarray(endsAt, length), END)) throw new FileError('incomplete');
  const kind = KINDS.at(bytes[AT.kind] & ~LOCKED);
  if (!kind || !equalBytes(bytes.subarray(summed.length, endsAt), checksumOf(summed)))
    throw new FileError('damaged');
  try {
    const gameId = stringifyUuid(bytes, AT.gameId);
    return { kind, gameId, isLocked: bytes[AT.kind] >= LOCKED, body: summed.subarray(AT.body) };
  } catch {
    throw new FileError('damaged');
  }
}

export function unwrap<Content>(
  schema: v.GenericSchema<unknown, Content>,
  { isLocked, body }: Parcel,
  lock?: Uint8Array,
): Content {
  const packed = isLocked ? unlock(body, lock) : body;
  let bytes: Uint8Array;
  try {
    bytes = inflate(packed, MAX_FILE_BYTES, VOCABULARY);
  } catch (error) {
    throw new FileError(error instanceof RangeError ? 'tooLarge' : 'damaged');
  }
  const content = decode(schema, bytes);
  if (content === undefined) throw new FileError('damaged');
  return content;
}

function unlock(body: Uint8Array, lock: Uint8Array | undefined): Uint8Array {
  if (!lock) throw new FileError('locked');
  try {
    return xchacha20poly1305(lock, body.subarray(0, NONCE_BYTES)).decrypt(
      body.subarray(NONCE_BYTES),
    );
  } catch {
    throw new FileError('wrongPassphrase');
  }
}

function checksumOf(bytes: Uint8Array): Uint8Array {
  return sha256(bytes).subarray(0, CHECKSUM_BYTES);
}
