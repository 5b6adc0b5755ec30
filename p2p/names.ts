import * as v from 'valibot';
import { MAX_NAME_LENGTH } from './limits.ts';

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH));

/** Control characters, half a surrogate pair, and the marks that would reorder the text nearby. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** A name or a line as typed, cut to length and made fit to show. It may come out empty. */
export function tidyText(typed: string, maxLength: number = MAX_NAME_LENGTH): string {
  return typed.replace(/\s+/g, ' ').trim().slice(0, maxLength).replace(UNPRINTABLE, '').trim();
}

/** Numbers a name that someone else at the table already has. */
export function distinctName(name: string, taken: readonly string[]): string {
  let candidate = name;
  for (let copy = 2; taken.includes(candidate); copy++) {
    candidate = `${tidyText(name, MAX_NAME_LENGTH - 2)} ${copy}`;
  }
  return candidate;
}
