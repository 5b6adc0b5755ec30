import * as v from 'valibot';
import { MAX_HEXES, MAX_SEATS, MAX_TURNS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';

// The small parts of which a spectator's view is made.

const MOST = 0x7fffffff;
export const record = v.strictObject;
export const [count, id, flag] = [integer(0, MOST), integer(-MOST, MOST), v.boolean()];
export const [hex, seat] = [integer(0, MAX_HEXES - 1), seatSchema];
export const [turn, owner] = [integer(0, MAX_TURNS + 3), v.nullable(seat)];

export function many<Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> {
  return list(item, 0, MAX_HEXES);
}

export function bySeat<Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> {
  return list(item, 2, MAX_SEATS);
}
