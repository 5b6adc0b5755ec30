import * as v from 'valibot';
import { MAX_SEATS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { publicKeySchema } from '../identity.ts';
import { MAX_CLOCK_MS } from '../log/pace.ts';
import { petitionSchema } from '../log/petition.ts';
import { roundSchema } from '../log/position.ts';
import { claimEntries, ticketSchema } from '../log/ticket.ts';

const seat = seatSchema;
const marks = list(v.boolean(), 0, MAX_SEATS);
const keys = list(publicKeySchema, 0, 2 * MAX_SEATS);
const time = integer(0, MAX_CLOCK_MS);

export const timesSchema = v.strictObject({
  deadlineMs: time,
  reservesMs: list(time, 0, MAX_SEATS),
  /** Which of them is counting down. Reserves wait until somebody has committed. */
  running: v.picklist(['nothing', 'deadline', 'both']),
  pausedBy: v.nullable(seat),
});
export type Times = v.InferOutput<typeof timesSchema>;

/** While a turn is open, this is all that anyone learns of anyone else. Lists of marks are by seat. */
export const rollSchema = v.strictObject({
  type: v.literal('roll'),
  round: v.nullable(roundSchema),
  connected: marks,
  committed: marks,
  awaited: marks,
  /** They have said that they are going, and a bot has yet to take over. */
  left: marks,
  quorate: v.boolean(),
  /** Resolving the turn has thrown. It is tried again whenever the orders change. */
  hasFault: v.boolean(),
  times: v.nullable(timesSchema),
  tickets: list(ticketSchema, 0, MAX_SEATS),
  /** Those who are asking for a seat, and whose answer is still wanted. */
  claims: list(v.strictObject({ ...claimEntries, asked: keys }), 0, MAX_SEATS),
  petition: v.nullable(petitionSchema),
  /** Devices that hold another history. No turn closes until somebody says to carry on. */
  dissenters: keys,
  /** Devices on which a turn came out differently, even once rebuilt from the log. */
  differing: keys,
  goneToRematch: keys,
});
export type Roll = v.InferOutput<typeof rollSchema>;

export const EMPTY_ROLL: Roll = {
  type: 'roll',
  round: null,
  connected: [],
  committed: [],
  awaited: [],
  left: [],
  quorate: true,
  hasFault: false,
  times: null,
  tickets: [],
  claims: [],
  petition: null,
  dissenters: [],
  differing: [],
  goneToRematch: [],
};
