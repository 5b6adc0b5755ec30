import * as v from 'valibot';
import { seatSchema } from '#core/rules/ruleset.ts';
import { integer } from '#core/schema.ts';
import { PACE_NAMES, type PaceName } from './pace.ts';

const MAX_HOURS = 24 * 30;

export const liveModeSchema = v.strictObject({
  kind: v.literal('live'),
  pace: v.picklist(PACE_NAMES),
});

export const fileModeSchema = v.strictObject({
  kind: v.literal('file'),
  /** The seat whose device collects the orders and closes the turn. */
  closer: seatSchema,
  rotates: v.boolean(),
  /** The soft deadline, from when the closer's own orders are in. */
  hours: v.nullable(integer(1, MAX_HOURS)),
});
export type FileMode = v.InferOutput<typeof fileModeSchema>;

/** How orders and turns travel. In a local game, solo or hot seat, they stay on one device. */
export const modeSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('local') }),
  liveModeSchema,
  fileModeSchema,
]);
export type Mode = v.InferOutput<typeof modeSchema>;

export function paceOf(mode: Mode): PaceName {
  return mode.kind === 'live' ? mode.pace : 'none';
}
