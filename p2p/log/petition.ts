import * as v from 'valibot';
import { MAX_SEATS, MAX_TURNS, seatSchema } from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { digest } from '../codec.ts';
import { isSignedBy, publicKeySchema, signatureSchema } from '../identity.ts';
import type { Identity, PublicKey } from '../identity.ts';
import { MAX_DECREES } from '../limits.ts';
import { isOccupied, keyOf, keysOf } from './genesis.ts';
import { fileModeSchema, liveModeSchema } from './mode.ts';
import type { Position } from './position.ts';
import { closerOf, isMember } from './table.ts';

export const MAX_PETITIONS = 1_000_000;

/** A petition lapses once this many turns have closed after the one that it was asked in. */
const LASTS_TURNS = 2;

const turn = integer(1, MAX_TURNS + 1);
const seat = seatSchema;

/** A change to how a game is played, as against a move in it. */
export const decreeSchema = v.variant('kind', [
  /** Whoever asks may leave seats of their own vacant, for their players to take on other devices. */
  v.strictObject({
    kind: v.literal('switch'),
    mode: v.variant('kind', [liveModeSchema, fileModeSchema]),
    vacate: list(seat, 0, MAX_SEATS),
  }),
  /** To hot seat: the seats of all who agree come to the device that asks. */
  v.strictObject({ kind: v.literal('gather') }),
  /** The same with nobody's signature, for when their keys are out of reach. */
  v.strictObject({ kind: v.literal('recover') }),
  v.strictObject({ kind: v.literal('newCloser'), seat }),
  /** Ends a bot's standing in. */
  v.strictObject({ kind: v.literal('recall'), seat }),
  /** Opens an earlier turn again. */
  v.strictObject({ kind: v.literal('rollback'), turn: integer(1, MAX_TURNS) }),
]);
export type Decree = v.InferOutput<typeof decreeSchema>;

const answerSchema = v.strictObject({
  key: publicKeySchema,
  agrees: v.boolean(),
  /** The turn for which the signer had orders, and which must close first. */
  waitsFor: v.nullable(turn),
  signature: signatureSchema,
});
export type Answer = v.InferOutput<typeof answerSchema>;

/** A decree that somebody has asked for, and the answers so far. The first is the asker's own. */
export const petitionSchema = v.strictObject({
  /** How many decrees came before, so that no signature serves twice. */
  after: integer(0, MAX_DECREES - 1),
  /** The turn that was open. */
  turn,
  /** A petition replaces any of a lower number. */
  number: integer(1, MAX_PETITIONS),
  by: publicKeySchema,
  decree: decreeSchema,
  answers: list(answerSchema, 1, 2 * MAX_SEATS + 1),
});
export type Petition = v.InferOutput<typeof petitionSchema>;
type Question = Omit<Petition, 'answers'>;

export function questionDigest({ genesis }: Position, question: Question): Uint8Array {
  const { after, turn, number, by, decree } = question;
  return digest('petition', genesis.charter.gameId, after, turn, number, by, decree);
}

export interface Voter {
  readonly identity: Identity;
  readonly hasOrders: boolean;
}

export function signAnswer(
  position: Position,
  question: Question,
  { identity, hasOrders }: Voter,
  agrees: boolean,
): Answer {
  const waitsFor = hasOrders ? position.state.turn : null;
  const signed = digest('answer', questionDigest(position, question), agrees, waitsFor);
  return { key: identity.key, agrees, waitsFor, signature: identity.sign(signed) };
}

/** Whether it is signed by those it names, the asker among them. */
export function isGenuine(position: Position, petition: Petition): boolean {
  const asked = questionDigest(position, petition);
  return (
    petition.answers[0].key === petition.by &&
    petition.answers.every(({ key, agrees, waitsFor, signature }) =>
      isSignedBy(key, digest('answer', asked, agrees, waitsFor), signature),
    )
  );
}

/** Whether it could be carried out on a game as that stands. */
export function isInOrder({ table, state }: Position, question: Question): boolean {
  const { after, turn, by, decree } = question;
  const { roster, mode } = table;
  if (after !== table.decrees || after >= MAX_DECREES) return false;
  if (turn > state.turn || state.turn > turn + LASTS_TURNS) return false;
  if (decree.kind === 'recover') return true;
  if (!isMember(table, by)) return false;
  switch (decree.kind) {
    case 'switch': {
      const { mode, vacate } = decree;
      const stays = (seat: number): boolean =>
        isOccupied(roster.at(seat)) && !vacate.includes(seat);
      const hasCloser = mode.kind === 'file' ? stays(mode.closer) : [...roster.keys()].some(stays);
      return hasCloser && vacate.every((seat) => keyOf(roster.at(seat)) === by);
    }
    case 'gather':
      return mode.kind !== 'local';
    case 'newCloser':
      return mode.kind === 'file' && isOccupied(roster.at(decree.seat));
    case 'recall':
      return table.standIns.at(decree.seat) === true;
    case 'rollback':
      return decree.turn < turn;
  }
}

export interface Tally {
  readonly standing: 'waiting' | 'passed' | 'refused';
  /** Those whose answer it needs, and has not had. */
  readonly awaited: readonly PublicKey[];
}

/**
 * A rollback, or bringing every seat to one device, takes everyone who was playing when it was asked
 * for. Replacing a closer takes the closer, or most of the others. The rest need only not be refused.
 */
export function tallyOf({ table, state }: Position, petition: Petition): Tally {
  const { kind } = petition.decree;
  const closer = kind === 'newCloser' ? closerOf(table) : undefined;
  const ayes = ayesOf(petition);
  const isPut = ['gather', 'rollback', 'newCloser'].includes(kind) && !ayes.includes(closer ?? '');
  const fallen = table.roster.filter((player, seat) => {
    const wasPlaying = (state.standings[seat].outOnTurn ?? 0) >= petition.turn;
    return wasPlaying && isOccupied(player) && !table.standIns[seat];
  });
  const playing = [...table.voters, ...keysOf(fallen)];
  const jury = isPut ? [...new Set(playing)].filter((key) => key !== closer) : [];
  const awaited = jury.filter((key) => !ayes.includes(key));
  // A closer cannot veto their own replacement.
  const counts = (key: PublicKey): boolean =>
    key === petition.by || (key !== closer && isMember(table, key));
  if (petition.answers.some(({ key, agrees }) => !agrees && counts(key)))
    return { standing: 'refused', awaited: [] };
  const isPassed = awaited.length === 0 || (!!closer && 2 * awaited.length < jury.length);
  return isPassed ? { standing: 'passed', awaited: [] } : { standing: 'waiting', awaited };
}

export function ayesOf({ answers }: Petition): PublicKey[] {
  return answers.filter(({ agrees }) => agrees).map(({ key }) => key);
}

/** Most decrees wait for the open turn to close. These are about the open turn itself. */
export function isUrgent({ table, state }: Position, petition: Petition): boolean {
  const { kind } = petition.decree;
  const oustsCloser = kind === 'newCloser' && !ayesOf(petition).includes(closerOf(table) ?? '');
  return kind === 'rollback' || oustsCloser || state.outcome !== null;
}

/** Whether it has passed, and nobody who agreed is waiting for their orders to be played. */
export function isDue(position: Position, petition: Petition): boolean {
  const waits = petition.answers.some(({ waitsFor }) => waitsFor === position.state.turn);
  return (
    tallyOf(position, petition).standing === 'passed' && (!waits || isUrgent(position, petition))
  );
}
