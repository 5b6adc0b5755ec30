import type { PublicRecord, Verdict } from './view.ts';

/** A team, or a seat that plays alone, with its seats' standings added up. */
export interface Side {
  readonly side: number;
  readonly seats: readonly number[];
  readonly cities: number;
  readonly tenure: number;
  /** When its last seat went out; `Infinity` while any is in. */
  readonly lastedUntil: number;
}

export function isInPlay(game: Pick<PublicRecord, 'standings' | 'outcome'>, seat: number): boolean {
  return game.outcome === null && game.standings[seat].outOnTurn === null;
}

/** A seat is its own ally, and nobody (`null`) is nobody's. */
export function areAllies({ roles }: PublicRecord, seat: number, other: number | null): boolean {
  return other !== null && roles[seat].side === roles[other].side;
}

export function seatsOn({ roles }: PublicRecord, side: number): number[] {
  return roles.flatMap((role, seat) => (role.side === side ? [seat] : []));
}

export function sidesOf(game: PublicRecord): Side[] {
  const { roles, standings } = game;
  return [...new Set(roles.map(({ side }) => side))].map((side) => {
    const seats = seatsOn(game, side);
    const members = seats.map((seat) => standings[seat]);
    return {
      side,
      seats,
      cities: members.reduce((sum, { cities }) => sum + cities, 0),
      tenure: members.reduce((sum, { tenure }) => sum + tenure, 0),
      lastedUntil: Math.max(...members.map(({ outOnTurn }) => outOnTurn ?? Infinity)),
    };
  });
}

/**
 * The ruleset's share of the cities, and never less than a side's fair share plus a third of the
 * rest. That is two thirds for two even sides, and stops a large team from winning by its size.
 */
export function citiesToWin(game: PublicRecord, side: number): number {
  const { rules, roles, cityCount } = game;
  const members = seatsOn(game, side).length;
  const beyondFairShare = (cityCount * (2 * members + roles.length)) / (3 * roles.length);
  return Math.ceil(Math.max((cityCount * rules.conquestPercent) / 100, beyondFairShare));
}

export function openVerdict({ verdict, turn }: PublicRecord): Verdict | undefined {
  return verdict && turn <= verdict.lastTurn ? verdict : undefined;
}

/**
 * Who decides the Verdict on offer: the people whom it would beat; or, if there are none, the people
 * whom it would crown; and bots only when no person is left.
 */
export function votersOn(game: PublicRecord): number[] {
  const verdict = openVerdict(game);
  if (!verdict) return [];
  const { roles } = game;
  const survivors = [...roles.keys()].filter((seat) => isInPlay(game, seat));
  const humans = survivors.filter((seat) => roles[seat].human);
  const entitled = humans.length > 0 ? humans : survivors;
  const losers = entitled.filter((seat) => roles[seat].side !== verdict.side);
  return losers.length > 0 ? losers : entitled;
}
