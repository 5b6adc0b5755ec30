import * as v from 'valibot';
import type { RandomBytes } from '../device.ts';

/** No I, L, O or U, which are misread or misheard. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 6;

/** Short enough to say aloud, and so too short to be a secret: it only asks the admin to be let in. */
export const codeSchema = v.pipe(
  v.string(),
  v.regex(new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`)),
);

export function newCode(randomBytes: RandomBytes): string {
  return Array.from(randomBytes(CODE_LENGTH), (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}

/** A code as people type it, in either case, with spaces or a dash. */
export function readCode(typed: string): string | undefined {
  const code = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}.]/gu, '')
    .replace(/[IL]/g, '1')
    .replaceAll('O', '0');
  return v.is(codeSchema, code) ? code : undefined;
}
