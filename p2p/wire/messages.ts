import * as v from 'valibot';
import { orderSchema } from '#core/orders/order.ts';
import { MAX_SEATS, MAX_TURNS } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { lineSchema } from '../chat/line.ts';
import { hexSchema } from '../codec.ts';
import { signatureSchema } from '../identity.ts';
import { MAX_LINES_PER_MESSAGE, MAX_LINES_PER_SEAT } from '../limits.ts';
import { MAX_ORDERS_PER_BATCH, MAX_ORDERS_PER_TURN } from '../limits.ts';
import { LOBBY_FAULTS, lobbyActionSchema, lobbySchema } from '../lobby/lobby.ts';
import { genesisSchema } from '../log/genesis.ts';
import { JOURNAL_FAULTS } from '../log/journal.ts';
import { signedJournalSchema, turnRecordSchema } from '../log/record.ts';

const ORDER_REFUSALS = [
  ...JOURNAL_FAULTS,
  'notYourSeat',
  'badSignature',
  /** The turn takes no more orders. A late order is never kept for the next one. */
  'late',
  'notOpenYet',
  /** Earlier orders are missing. */
  'gap',
  /** The journal holds a different order at this index. */
  'conflict',
] as const;
export type OrderRefusal = (typeof ORDER_REFUSALS)[number];

const MESSAGE_REFUSALS = [...LOBBY_FAULTS, 'malformed', 'notStarted', 'started'] as const;
export type MessageRefusal = (typeof MESSAGE_REFUSALS)[number];

const seat = integer(0, MAX_SEATS - 1);
const turn = integer(1, MAX_TURNS + 1);
const index = integer(0, MAX_ORDERS_PER_TURN + MAX_ORDERS_PER_BATCH + 1);
/** Pairs a receipt with its batch. What makes a resend harmless is seat, turn and index. */
const batch = integer(0, 0xffffffff);
const head = hexSchema(64);
const marks = list(v.boolean(), 0, MAX_SEATS);

const submitSchema = v.strictObject({
  type: v.literal('submit'),
  batch,
  seat,
  turn,
  /** The index in the seat's journal of the first entry. */
  from: index,
  entries: list(
    // Each signature covers the journal up to its order, so any prefix of a batch can stand.
    v.strictObject({ order: orderSchema, signature: signatureSchema }),
    1,
    MAX_ORDERS_PER_BATCH,
  ),
});
export type Submit = v.InferOutput<typeof submitSchema>;

/** Entries before `accepted` are stored. If there is a refusal, it is of the entry at `accepted`. */
const receiptSchema = v.strictObject({
  type: v.literal('receipt'),
  seat,
  batch,
  accepted: index,
  refusal: v.nullable(v.picklist(ORDER_REFUSALS)),
});
export type Receipt = v.InferOutput<typeof receiptSchema>;

/** By seat. While a turn is open, this is all that anyone learns of anyone else. */
const rollSchema = v.strictObject({
  type: v.literal('roll'),
  turn: v.nullable(turn),
  connected: marks,
  /** Once the game is over, this marks those who have gone to its rematch. */
  committed: marks,
});
export type Roll = v.InferOutput<typeof rollSchema>;

const chatMessageSchema = v.variant('type', [
  /** How many lines of each seat's chat the sender holds. */
  v.strictObject({
    type: v.literal('heard'),
    counts: list(integer(0, MAX_LINES_PER_SEAT), MAX_SEATS, MAX_SEATS),
  }),
  v.strictObject({ type: v.literal('chat'), lines: list(lineSchema, 1, MAX_LINES_PER_MESSAGE) }),
]);
export type ChatMessage = v.InferOutput<typeof chatMessageSchema>;

export const guestMessageSchema = v.variant('type', [
  chatMessageSchema,
  v.strictObject({ type: v.literal('rematch') }),
  /** Asks for whatever is missing. `turn` is the open turn here, or null before the genesis. */
  v.strictObject({ type: v.literal('sync'), turn: v.nullable(turn) }),
  v.strictObject({ type: v.literal('act'), action: lobbyActionSchema }),
  submitSchema,
  /** A vote: the proposal that ends in this head is checked and on disk. */
  v.strictObject({ type: v.literal('stored'), head }),
]);
export type GuestMessage = v.InferOutput<typeof guestMessageSchema>;

export const hostMessageSchema = v.variant('type', [
  chatMessageSchema,
  v.strictObject({ type: v.literal('lobby'), lobby: lobbySchema }),
  v.strictObject({ type: v.literal('genesis'), genesis: genesisSchema }),
  /** A closed turn that the guest missed. */
  v.strictObject({ type: v.literal('turn'), record: turnRecordSchema }),
  /** The log now ends here: after a catch-up, or because the proposal has closed. */
  v.strictObject({ type: v.literal('head'), turn, head }),
  v.strictObject({ type: v.literal('propose'), record: turnRecordSchema }),
  /** What the host holds of the orders of one of the guest's own seats for the open turn. */
  v.strictObject({ type: v.literal('journal'), seat, turn, journal: signedJournalSchema }),
  receiptSchema,
  rollSchema,
  v.strictObject({ type: v.literal('refused'), reason: v.picklist(MESSAGE_REFUSALS) }),
]);
export type HostMessage = v.InferOutput<typeof hostMessageSchema>;
