import * as v from 'valibot';
import { NOTES, WORKS } from '../couriers/rules.ts';
import type { Hex } from '../grid.ts';
import { MAX_HEXES, seatSchema, UNIT_TYPES } from '../rules/ruleset.ts';
import { integer, list } from '../schema.ts';

export const MAX_UNITS_PER_ORDER = 2000;
const MAX_ID = 0x7fffffff;

export const STANCES = ['aggressive', 'defensive', 'evasive'] as const;
export type Stance = (typeof STANCES)[number];

/** The top of a unit's stack: a condition that overrides its Task and Posture. */
export const REACTIONS = ['withdraw', 'halt', 'none'] as const;
export type Reaction = (typeof REACTIONS)[number];

/** What a unit with no Posture does. It advances on the nearest enemy city, or guards where it stands. */
export const FALLBACKS = ['expand', 'explore', 'advance', 'guard'] as const;
export type Fallback = (typeof FALLBACKS)[number];

const hex = integer(0, MAX_HEXES - 1);
const units = list(integer(1, MAX_ID), 1, MAX_UNITS_PER_ORDER);

/** One job, dropped when it is done or impossible. */
export const taskSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('move'), hex }),
  v.strictObject({ kind: v.literal('attack'), hex, contact: integer(-MAX_ID, -1) }),
  /** An aircraft's sortie to a place, to look and to hit what it finds. */
  v.strictObject({ kind: v.literal('strike'), hex }),
  v.strictObject({ kind: v.literal('rebase'), hex }),
  v.strictObject({ kind: v.literal('wait') }),
  v.strictObject({ kind: v.literal('disband') }),
]);
export type Task = Readonly<v.InferOutput<typeof taskSchema>>;

/** What a unit does when it has no Task. */
export const postureSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('explore') }),
  v.strictObject({ kind: v.literal('expand') }),
  v.strictObject({ kind: v.literal('advance'), hex }),
  v.strictObject({ kind: v.literal('guard'), hex }),
]);
export type Posture = Readonly<v.InferOutput<typeof postureSchema>>;

/** The turn hash counts on the order of these. */
export const AIM_KINDS = [...taskSchema.options, ...postureSchema.options].map(
  ({ entries }) => entries.kind.literal,
);

/** The place that a Task or a Posture names, if it names one. */
export function hexOf(aim: Task | Posture | null): Hex | undefined {
  return aim && 'hex' in aim ? aim.hex : undefined;
}

/** Everything a seat can say in a turn. Each order touches only the issuer's own plan. */
export const orderSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('task'), units, task: v.nullable(taskSchema) }),
  v.strictObject({ kind: v.literal('posture'), units, posture: v.nullable(postureSchema) }),
  v.strictObject({ kind: v.literal('reaction'), units, reaction: v.picklist(REACTIONS) }),
  v.strictObject({ kind: v.literal('stance'), units, stance: v.picklist(STANCES) }),
  v.strictObject({ kind: v.literal('build'), city: hex, type: v.picklist(UNIT_TYPES) }),
  v.strictObject({ kind: v.literal('rally'), city: hex, posture: v.nullable(postureSchema) }),
  v.strictObject({ kind: v.literal('fallback'), fallback: v.picklist(FALLBACKS) }),
  v.strictObject({ kind: v.literal('concede'), concede: v.boolean() }),
  v.strictObject({ kind: v.literal('vote'), accept: v.boolean() }),
  /** With couriers. Each takes the place of any other for that city, or to that seat. */
  v.strictObject({ kind: v.literal('work'), city: hex, work: v.picklist(WORKS) }),
  v.strictObject({
    kind: v.literal('envelope'),
    to: seatSchema,
    note: v.nullable(v.picklist(NOTES)),
  }),
  /** Takes back every order in force after the first `keep`. */
  v.strictObject({ kind: v.literal('undo'), keep: integer(0, MAX_ID) }),
  v.strictObject({ kind: v.literal('commit') }),
  v.strictObject({ kind: v.literal('revoke') }),
]);
export type Order = v.InferOutput<typeof orderSchema>;

/** The orders that make up a seat's plan: those not taken back, and no commit marks. */
export function ordersInForce(orders: readonly Order[]): Order[] {
  const inForce: Order[] = [];
  for (const order of orders) {
    if (order.kind === 'undo') inForce.splice(order.keep);
    else if (order.kind !== 'commit' && order.kind !== 'revoke') inForce.push(order);
  }
  return inForce;
}

/** Committing marks a seat ready without freezing its orders, and can be taken back. */
export function isCommitted(orders: readonly Order[]): boolean {
  return orders.findLast(({ kind }) => kind === 'commit' || kind === 'revoke')?.kind === 'commit';
}

/** Whether a list comes to the same as having said nothing. */
export function isBlank(orders: readonly Order[]): boolean {
  return !isCommitted(orders) && ordersInForce(orders).length === 0;
}
