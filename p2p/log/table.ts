import { isCommitted } from '#core/orders/order.ts';
import type { GameState } from '#core/state.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { PublicKey } from '../identity.ts';
import {
  isOccupied,
  isSeated,
  keyOf,
  keysOf,
  seatsOf,
  type Genesis,
  type Player,
} from './genesis.ts';
import type { Mode } from './mode.ts';
import type { TurnRecord } from './record.ts';
import { withTickets, type Claim } from './ticket.ts';

/** A key that once held a seat, and the last round of the log that it is entitled to. */
export interface Tenant {
  readonly seat: number;
  readonly key: PublicKey | null;
  readonly untilRound: number;
}

/** Who plays each seat between two rounds, and how. The log gives this, so every device agrees on it. */
export interface Table {
  readonly mode: Mode;
  readonly roster: readonly Player[];
  /** By seat: whether a bot is playing for its owner, and how many turns running it has timed out. */
  readonly standIns: readonly boolean[];
  readonly timeouts: readonly number[];
  /** A key for each seat that has a say in closing the round. With no person left in play, the last to be knocked out keep it. */
  readonly voters: readonly PublicKey[];
  /** Oldest first. A bot's key is null. */
  readonly tenants: readonly Tenant[];
  /** A founder who took no seat may still host. */
  readonly steward: PublicKey | null;
  readonly decrees: number;
}

export function startingTable({ charter: { mode, roster }, founder }: Genesis): Table {
  const keys = keysOf(roster.filter(isOccupied));
  return {
    mode,
    roster,
    standIns: roster.map(() => false),
    timeouts: roster.map(() => 0),
    voters: keys.length > 0 ? keys : [founder],
    tenants: [],
    steward: isSeated(roster, founder) ? null : founder,
    decrees: 0,
  };
}

export function tableAfter(before: Table, record: TurnRecord, state: GameState): Table {
  const table = withStandIns(reseated(before, record.tickets, record.round), record);
  return settled(table, state, table.mode.kind === 'file' && table.mode.rotates);
}

/** An owner takes their seat back from a bot by signing anything at all. */
export function withStandIns(table: Table, record: TurnRecord): Table {
  const { journals } = record;
  const standIns = table.standIns.map(
    (stood, seat) => record.standIns.includes(seat) || (stood && journals[seat].signature === null),
  );
  const timeouts = table.timeouts.map((count, seat) => {
    const isOwed = table.roster[seat].kind === 'human' && !standIns[seat];
    return isOwed && !isCommitted(journals[seat].orders) ? count + 1 : 0;
  });
  return { ...table, standIns, timeouts };
}

/** With some seats in new hands. */
export function reseated(table: Table, claims: readonly Claim[], round: number): Table {
  const left = claims.map(({ seat }) => ({
    seat,
    key: keyOf(table.roster[seat]) ?? null,
    untilRound: round,
  }));
  return {
    ...table,
    roster: withTickets(table.roster, claims),
    standIns: table.standIns.map((stood, seat) => stood && !left.some((one) => one.seat === seat)),
    tenants: [...table.tenants, ...left],
  };
}

/** With the vote, and the closing of turns by file, given to those who are still playing. */
export function settled(table: Table, state: GameState, rotates = false): Table {
  const { roster, standIns, mode } = table;
  const active = [...roster.keys()].filter((seat) => isOccupied(roster[seat]) && !standIns[seat]);
  const playing = active.filter((seat) => isInPlay(state, seat));
  const keysAt = (seats: number[]): PublicKey[] => keysOf(seats.map((seat) => roster[seat]));
  const onlookers = keysAt(active).filter((key) => table.voters.includes(key));
  const voters = [keysAt(playing), onlookers].find(({ length }) => length > 0) ?? table.voters;
  if (mode.kind !== 'file') return { ...table, voters };
  const next = playing.find((seat) => seat >= mode.closer + Number(rotates)) ?? playing.at(0);
  return { ...table, voters, mode: { ...mode, closer: next ?? mode.closer } };
}

/** Whether a key may hold the log and host. `roster` is the table's, with any tickets yet to be carried. */
export function isMember(
  table: Table,
  key: PublicKey,
  roster: readonly Player[] = table.roster,
): boolean {
  return key === table.steward || isSeated(roster, key) || isSeated(table.roster, key);
}

/** The key that closes turns, in a game by file. `roster` is as for `isMember`. */
export function closerOf(
  table: Table,
  roster: readonly Player[] = table.roster,
): PublicKey | undefined {
  return table.mode.kind === 'file' ? keyOf(roster.at(table.mode.closer)) : undefined;
}

/** Every seat that a key has or has had. `roster` is as for `isMember`. */
export function seatsEverHeld(
  table: Table,
  key: PublicKey,
  roster: readonly Player[] = table.roster,
): number[] {
  const former = table.tenants.flatMap((tenant) => (tenant.key === key ? [tenant.seat] : []));
  return [...seatsOf(roster, key), ...seatsOf(table.roster, key), ...former];
}
