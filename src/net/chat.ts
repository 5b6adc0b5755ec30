import * as v from 'valibot';
import { MAX_CHAT_LENGTH } from '#p2p/limits.ts';
import { nameSchema } from '#p2p/names.ts';

export const MAX_CHAT_LINES = 200;

export const chatLineSchema = v.object({
  name: nameSchema,
  text: v.pipe(v.string(), v.maxLength(MAX_CHAT_LENGTH)),
});
export type ChatLine = v.InferOutput<typeof chatLineSchema>;

export const presenceSchema = v.object({ name: nameSchema, typing: v.boolean() });
export type Presence = v.InferOutput<typeof presenceSchema>;

export interface LoungeState {
  readonly lines: readonly ChatLine[];
  /** Everyone else who is here. */
  readonly others: readonly Presence[];
}
