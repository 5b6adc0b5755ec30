import { isCommitted } from '#core/orders/order.ts';
import type { GameState } from '#core/state.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { PublicKey } from '../identity.ts';
import { isSeated, keyOf, seatsOf, type Genesis, type Player } from './genesis.ts';
import type { TurnRecord } from './record.ts';
import { withTickets } from './ticket.ts';

/** A key that once held a seat, and the last turn that it is entitled to. */
export interface Tenant {
  readonly seat: number;
  readonly key: PublicKey | null;
  readonly untilTurn: number;
}

/** Who plays each seat between two turns. The log gives this, so every device agrees on it. */
export interface Table {
  readonly roster: readonly Player[];
  /** By seat: whether a bot is playing for its owner, and how many turns running it has timed out. */
  readonly standIns: readonly boolean[];
  readonly timeouts: readonly number[];
  /** A key for each seat that has a say in closing the turn. With no person left in play, the last to be knocked out keep it. */
  readonly voters: readonly PublicKey[];
  /** Oldest first. A bot's key is null. */
  readonly tenants: readonly Tenant[];
  /** A founder who took no seat may still host. */
  readonly steward: PublicKey | null;
}

export function startingTable({ charter: { roster }, founder }: Genesis): Table {
  const keys = roster.flatMap((player) => keyOf(player) ?? []);
  return {
    roster,
    standIns: roster.map(() => false),
    timeouts: roster.map(() => 0),
    voters: keys.length > 0 ? keys : [founder],
    tenants: [],
    steward: isSeated(roster, founder) ? null : founder,
  };
}

/** An owner takes their seat back from a bot by signing anything at all. */
export function tableAfter(
  table: Table,
  {
    turn,
    journals,
    tickets,
    standIns: given,
  }: Pick<TurnRecord, 'turn' | 'journals' | 'tickets' | 'standIns'>,
  state: GameState,
): Table {
  const roster = withTickets(table.roster, tickets);
  const isNew = (seat: number): boolean => tickets.some((ticket) => ticket.seat === seat);
  const standIns = table.standIns.map(
    (stood, seat) =>
      given.includes(seat) || (stood && !isNew(seat) && journals[seat].signature === null),
  );
  const isActive = (seat: number): boolean => roster[seat].kind === 'human' && !standIns[seat];
  const timeouts = table.timeouts.map((count, seat) =>
    isActive(seat) && !isCommitted(journals[seat].orders) ? count + 1 : 0,
  );
  const voters = roster.flatMap((player, seat) =>
    isActive(seat) && isInPlay(state, seat) ? (keyOf(player) ?? []) : [],
  );
  const onlookers = roster.flatMap((player, seat) =>
    isActive(seat) ? table.voters.filter((key) => key === keyOf(player)).slice(0, 1) : [],
  );
  const left = tickets.map(({ seat }) => ({
    seat,
    key: keyOf(table.roster[seat]) ?? null,
    untilTurn: turn,
  }));
  return {
    roster,
    standIns,
    timeouts,
    voters: [voters, onlookers].find(({ length }) => length > 0) ?? table.voters,
    tenants: [...table.tenants, ...left],
    steward: table.steward,
  };
}

/** Whether a key may hold the log and host. `roster` is the table's, with any tickets yet to be carried. */
export function isMember(
  table: Table,
  key: PublicKey,
  roster: readonly Player[] = table.roster,
): boolean {
  return key === table.steward || isSeated(roster, key) || isSeated(table.roster, key);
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
