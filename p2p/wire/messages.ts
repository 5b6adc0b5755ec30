import * as v from 'valibot';
import { STATE_PARTS } from '#core/hash.ts';
import { orderSchema } from '#core/orders/order.ts';
import { MAX_SEATS, MAX_TURNS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { lineSchema, MAX_LINES } from '../chat/line.ts';
import { hexSchema } from '../codec.ts';
import { publicKeySchema, signatureSchema } from '../identity.ts';
import { MAX_LINES_PER_MESSAGE, MAX_LINES_PER_WRITER } from '../limits.ts';
import { MAX_ORDERS_PER_BATCH, MAX_ORDERS_PER_TURN } from '../limits.ts';
import { lobbyActionSchema } from '../lobby/actions.ts';
import { LOBBY_FAULTS, lobbySchema } from '../lobby/lobby.ts';
import { genesisSchema, playerSchema } from '../log/genesis.ts';
import { JOURNAL_FAULTS } from '../log/journal.ts';
import { petitionSchema } from '../log/petition.ts';
import { markSchema, placeSchema, roundSchema } from '../log/position.ts';
import { recordSchema, signedJournalSchema } from '../log/record.ts';
import { ticketSchema } from '../log/ticket.ts';
import { nameSchema } from '../names.ts';
import { pledgeSchema, votesSchema } from '../succession/ballot.ts';
import { termSchema } from '../succession/term.ts';
import { motionSchema } from './motions.ts';
import { rollSchema, timesSchema } from './roll.ts';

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

const MESSAGE_REFUSALS = [
  ...LOBBY_FAULTS,
  'malformed',
  'notStarted',
  'started',
  'declined',
  'notAway',
  'outOfOrder',
] as const;
export type MessageRefusal = (typeof MESSAGE_REFUSALS)[number];

const seat = seatSchema;
const turn = integer(1, MAX_TURNS + 1);
const index = integer(0, MAX_ORDERS_PER_TURN + MAX_ORDERS_PER_BATCH + 1);
/** Pairs a receipt with its batch. What makes a resend harmless is seat, turn and index. */
const batch = integer(0, 0xffffffff);
const [round, mark, term] = [roundSchema, markSchema, termSchema];
const tickets = list(ticketSchema, 0, MAX_SEATS);

const submitSchema = v.strictObject({
  type: v.literal('submit'),
  batch,
  seat,
  turn,
  /** The index in the seat's journal of the first of the orders. */
  from: index,
  orders: list(orderSchema, 1, MAX_ORDERS_PER_BATCH),
  /** On the whole journal, up to the last of them. */
  signature: signatureSchema,
});
export type Submit = v.InferOutput<typeof submitSchema>;

/** The orders before `accepted` are stored. A batch stands or falls whole, as its signature does. */
const receiptSchema = v.strictObject({
  type: v.literal('receipt'),
  seat,
  batch,
  accepted: index,
  refusal: v.nullable(v.picklist(ORDER_REFUSALS)),
  /** The index of the first order that is illegal. Those before it can be sent again without it. */
  illegal: v.exactOptional(index),
});
export type Receipt = v.InferOutput<typeof receiptSchema>;

const chatMessageSchema = v.variant('type', [
  /** How many lines of each writer's chat the sender holds. */
  v.strictObject({
    type: v.literal('heard'),
    counts: list(v.tuple([publicKeySchema, integer(0, MAX_LINES_PER_WRITER)]), 0, MAX_LINES),
  }),
  v.strictObject({ type: v.literal('chat'), lines: list(lineSchema, 1, MAX_LINES_PER_MESSAGE) }),
]);
export type ChatMessage = v.InferOutput<typeof chatMessageSchema>;

/** A closed round that the other end lacks, and whether the sender's log ends with it. */
const closedRoundSchema = v.strictObject({
  type: v.literal('record'),
  record: recordSchema,
  isLast: v.boolean(),
});

/** What a newcomer is told of a game under way: who sits where, and nothing of the board. */
const doorwaySchema = v.strictObject({
  type: v.literal('doorway'),
  turn,
  seats: list(
    v.strictObject({ player: playerSchema, inPlay: v.boolean(), connected: v.boolean() }),
    2,
    MAX_SEATS,
  ),
  /** The seat that it has asked for, while that is being considered. */
  asked: v.nullable(seat),
});
export type Doorway = v.InferOutput<typeof doorwaySchema>;

const farewellSchema = v.strictObject({
  type: v.literal('farewell'),
  heir: v.nullable(publicKeySchema),
  /** The rest is for the heir alone: the votes of a host that is leaving, and what it had accepted. */
  legacy: v.nullable(pledgeSchema),
  journals: list(signedJournalSchema, 0, MAX_SEATS),
});
export type Farewell = v.InferOutput<typeof farewellSchema>;

export const guestMessageSchema = v.variant('type', [
  /** Says where its log ends, if it has one, and asks for the rest. It is always safe to say again. */
  v.strictObject({
    type: v.literal('hello'),
    at: v.nullable(placeSchema),
    tickets,
  }),
  closedRoundSchema,
  /** It follows this host. `orders` is how many it has for each seat, so that none is closed out. */
  v.strictObject({
    type: v.literal('pledge'),
    round,
    pledge: pledgeSchema,
    orders: list(index, 0, MAX_SEATS),
    /** The open turn's clock, as it last heard it. */
    times: v.nullable(timesSchema),
  }),
  /** The proposal that ends in this mark is checked and on disk. */
  v.strictObject({ type: v.literal('stored'), term, mark, votes: votesSchema }),
  v.strictObject({ type: v.literal('leave'), legacy: pledgeSchema }),
  submitSchema,
  chatMessageSchema,
  v.strictObject({ type: v.literal('act'), action: lobbyActionSchema }),
  v.strictObject({ type: v.literal('move'), motion: motionSchema }),
  v.strictObject({ type: v.literal('ask'), seat, name: nameSchema }),
  v.strictObject({
    type: v.literal('grant'),
    key: publicKeySchema,
    signature: v.nullable(signatureSchema),
  }),
  /** A turn came out differently here, and this asks for the hashes of its parts. */
  v.strictObject({ type: v.literal('explain'), round }),
  v.strictObject({ type: v.literal('petition'), petition: petitionSchema }),
]);
export type GuestMessage = v.InferOutput<typeof guestMessageSchema>;

export const hostMessageSchema = v.variant('type', [
  v.strictObject({ type: v.literal('lobby'), lobby: lobbySchema }),
  v.strictObject({ type: v.literal('genesis'), genesis: genesisSchema }),
  closedRoundSchema,
  /** Where the host's log ends. If the guest is ahead of this, it sends the rounds that the host lacks. */
  v.strictObject({ type: v.literal('head'), round, mark, term, tickets }),
  /** All that it needs has been sent, and it may now give its pledge. */
  v.strictObject({ type: v.literal('ready') }),
  /** Something has changed, and every guest should say hello again. */
  v.strictObject({ type: v.literal('again') }),
  v.strictObject({ type: v.literal('propose'), term, record: recordSchema }),
  /** The proposal has a quorum. */
  v.strictObject({ type: v.literal('closed'), mark }),
  /** What the host holds of the orders of one of the guest's own seats for the open turn. */
  v.strictObject({ type: v.literal('journal'), seat, turn, journal: signedJournalSchema }),
  receiptSchema,
  rollSchema,
  chatMessageSchema,
  doorwaySchema,
  v.strictObject({ type: v.literal('granted'), ticket: ticketSchema }),
  farewellSchema,
  /** Gives a leaver who has come back their vote again. */
  v.strictObject({ type: v.literal('legacy'), legacy: pledgeSchema }),
  v.strictObject({ type: v.literal('otherHistory') }),
  v.strictObject({
    type: v.literal('parts'),
    hashes: list(hexSchema(16), 0, STATE_PARTS.length * MAX_SEATS),
  }),
  v.strictObject({ type: v.literal('refused'), reason: v.picklist(MESSAGE_REFUSALS) }),
]);
export type HostMessage = v.InferOutput<typeof hostMessageSchema>;

export type Message<All, Type> = Extract<All, { type: Type }>;
