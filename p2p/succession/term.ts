import * as v from 'valibot';
import { integer } from '#core/schema.ts';
import { NOBODY, publicKeySchema } from '../identity.ts';

/** One device's spell as host. The key breaks ties, so no two devices can have the same term. */
export const termSchema = v.strictObject({
  number: integer(0, 2_000_000_000),
  key: publicKeySchema,
});
export type Term = v.InferOutput<typeof termSchema>;

export const NO_TERM: Term = { number: 0, key: NOBODY };

export function isAbove(a: Term, b: Term): boolean {
  return a.number === b.number ? a.key > b.key : a.number > b.number;
}

export function isSameTerm(a: Term, b: Term): boolean {
  return a.number === b.number && a.key === b.key;
}

/** How good a claim to host is. Terms keep the log safe; this only keeps hosting from moving for nothing. */
export interface Standing {
  readonly term: Term;
  readonly quorate: boolean;
}

export function outranks(a: Standing, b: Standing): boolean {
  return a.quorate === b.quorate ? isAbove(a.term, b.term) : a.quorate;
}
