import * as v from 'valibot';
import { MAX_SEATS, seatSchema } from '#core/rules/ruleset.ts';
import { list } from '#core/schema.ts';
import { isInPlay } from '#core/view/sides.ts';
import { digest } from '../codec.ts';
import {
  isSignedBy,
  NOBODY,
  publicKeySchema,
  signatureSchema,
  type PublicKey,
} from '../identity.ts';
import { distinctName, nameSchema, tidyText } from '../names.ts';
import { isOccupied, keyOf, keysOf, type Player } from './genesis.ts';
import type { Position } from './position.ts';

export const claimEntries = {
  seat: seatSchema,
  key: publicKeySchema,
  name: nameSchema,
};

/** A new key for a seat, and the signatures of those who let it in. */
export const ticketSchema = v.strictObject({
  ...claimEntries,
  grants: list(
    v.strictObject({ key: publicKeySchema, signature: signatureSchema }),
    1,
    MAX_SEATS + 1,
  ),
});
export type Ticket = v.InferOutput<typeof ticketSchema>;
export type Claim = Omit<Ticket, 'grants'>;

/** It counts the seat's tenants, so a grant cannot be used again after the seat has changed hands. */
export function grantDigest({ genesis, table }: Position, { seat, key, name }: Claim): Uint8Array {
  const tenancy = table.tenants.filter((tenant) => tenant.seat === seat).length;
  return digest('grant', genesis.charter.gameId, seat, tenancy, key, name);
}

/** Someone who takes a bot's place, or a vacant one, brings their own name. A person's seat keeps theirs. */
export function claimFor(
  roster: readonly Player[],
  seat: number,
  key: PublicKey,
  typedName: string,
): Claim {
  const player = roster[seat];
  const others = roster.toSpliced(seat, 1).map(({ name }) => name);
  const name = isOccupied(player)
    ? player.name
    : distinctName(tidyText(typedName) || player.name, others);
  return { seat, key, name };
}

/**
 * Whose word gives a seat away. A vacant one is for whoever holds the game. A bot's takes any one
 * player. A person's takes their own, or that of most of the other devices that are playing.
 */
export function isEnough(
  { table, state }: Position,
  seat: number,
  granters: readonly PublicKey[],
): boolean {
  const owner = keyOf(table.roster.at(seat));
  const others = [...keysOf(table.roster), table.steward].filter(
    (key) => key !== null && key !== owner,
  );
  const playing = new Set(table.voters.filter((key) => key !== owner));
  if (seat >= table.roster.length || !isInPlay(state, seat)) return false;
  if (owner === NOBODY || (owner !== undefined && granters.includes(owner))) return true;
  if (owner === undefined || playing.size === 0)
    return granters.some((key) => others.includes(key));
  return 2 * [...playing].filter((key) => granters.includes(key)).length > playing.size;
}

export function isValid(position: Position, ticket: Ticket): boolean {
  const signed = grantDigest(position, ticket);
  const granters = ticket.grants.map(({ key }) => key);
  return (
    isEnough(position, ticket.seat, granters) &&
    ticket.grants.every(({ key, signature }) => isSignedBy(key, signed, signature))
  );
}

export function areValid(position: Position, tickets: readonly Ticket[]): boolean {
  const isOneEach = new Set(tickets.map(({ seat }) => seat)).size === tickets.length;
  return isOneEach && tickets.every((ticket) => isValid(position, ticket));
}

export function withTickets(roster: readonly Player[], tickets: readonly Claim[]): Player[] {
  return roster.map((player, seat) => {
    const ticket = tickets.find((one) => one.seat === seat);
    const { team, handicap } = player;
    return ticket ? { kind: 'human', team, handicap, key: ticket.key, name: ticket.name } : player;
  });
}
