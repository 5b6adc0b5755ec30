import * as v from 'valibot';
import { seatSchema } from '#core/rules/ruleset.ts';

const seat = seatSchema;

/** What a player can ask of a host, apart from giving orders. None of it is in the log. */
export const motionSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('pause'), paused: v.boolean() }),
  /** Stops waiting for a seat this turn, and perhaps gives it to a bot. */
  v.strictObject({ kind: v.literal('excuse'), seat, toBot: v.boolean() }),
  /** Lets those who are here count as a quorum. */
  v.strictObject({ kind: v.literal('playOn') }),
  /** Lets a game go on in which every person still playing has left. */
  v.strictObject({ kind: v.literal('letBotsFinish') }),
  /** Goes on with this history, although a device with another has been met. */
  v.strictObject({ kind: v.literal('carryOn') }),
  v.strictObject({ kind: v.literal('handOver'), seat }),
  v.strictObject({ kind: v.literal('rematch') }),
]);
export type Motion = v.InferOutput<typeof motionSchema>;
