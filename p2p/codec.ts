import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { decode as decodeCbor, encode as encodeCbor, Tokenizer, Type, type Token } from 'cborg';
import * as v from 'valibot';
import { MAX_VALUES } from './limits.ts';

/** What an empty list or record takes to hold, as against one value in it. */
const OBJECT_COST = 4;
const STRICT = { strict: true, rejectDuplicateMapKeys: true };

/** Stops at an absurd number of values, before they have filled the memory. */
class BudgetedTokenizer extends Tokenizer {
  private budget = MAX_VALUES;

  override next(): Token {
    const token = super.next();
    // A list is paid for by its header, before any of it is read.
    if (!token.type.terminal) this.budget -= OBJECT_COST + Number(token.value);
    else if (token.type === Type.bytes) this.budget -= 2 * OBJECT_COST;
    if (this.budget < 0) throw new RangeError('It has too many parts.');
    return token;
  }
}

/** Canonical CBOR: equal values give equal bytes on every device, so they can be hashed and signed. */
export function encode(value: unknown): Uint8Array {
  return encodeCbor(value);
}

/** Reads bytes from outside. Anything but a value of the schema gives `undefined`. */
export function decode<Value>(
  schema: v.GenericSchema<unknown, Value>,
  data: Uint8Array,
): Value | undefined {
  try {
    // What is sliced from a Node Buffer would share its memory.
    const plain = new Uint8Array(data.buffer, data.byteOffset, data.length);
    const value: unknown = decodeCbor(plain, {
      ...STRICT,
      tokenizer: new BudgetedTokenizer(plain, STRICT),
    });
    return v.parse(schema, value, { abortEarly: true });
  } catch {
    return undefined;
  }
}

/** SHA-256 of some values. The purpose comes first, so no digest can stand in for another kind. */
export function digest(purpose: string, ...values: unknown[]): Uint8Array {
  return sha256(encode([purpose, ...values]));
}

export function hexDigest(purpose: string, ...values: unknown[]): string {
  return bytesToHex(digest(purpose, ...values));
}

export function bytesSchema(length: number): v.GenericSchema<Uint8Array> {
  return v.pipe(v.instance(Uint8Array), v.length(length));
}

export function bytesUpTo(length: number): v.GenericSchema<Uint8Array> {
  return v.pipe(v.instance(Uint8Array), v.maxLength(length));
}

export function hexSchema(digits: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.length(digits), v.regex(/^[0-9a-f]*$/));
}
