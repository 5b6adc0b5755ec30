import { fromHeadquarters, type Headquarters } from './couriers/headquarters.ts';
import type { Forces } from './forces.ts';
import type { Hex } from './grid.ts';
import type { GameMap } from './map/generate.ts';
import type { Knowledge, KnownCity } from './view/knowledge.ts';
import type { PlayerView, PublicRecord } from './view/view.ts';

export interface SeatState {
  readonly forces: Forces;
  readonly knowledge: Knowledge;
  readonly headquarters?: Headquarters;
}

/**
 * The whole truth at the start of a turn. It is plain data, so it can be stored as it is, and
 * nothing changes it: resolving a turn makes a new one.
 */
export interface GameState extends PublicRecord {
  readonly seed: number;
  readonly map: GameMap;
  readonly seats: readonly SeatState[];
}

/** Every city, with its true owner. */
export function citiesIn({ map, seats }: GameState): KnownCity[] {
  const owners = new Map<Hex, number>();
  seats.forEach(({ forces }, seat) => {
    for (const { hex } of forces.cities) owners.set(hex, seat);
  });
  return map.cities.map(({ hex, name }) => ({ hex, name, owner: owners.get(hex) ?? null }));
}

/** What one seat may know. It shares that seat's records with the state, and so costs nothing. */
export function viewOf(state: GameState, seat: number): PlayerView {
  const [view, { headquarters }] = [viewOnTheSpot(state, seat), state.seats[seat]];
  return headquarters ? fromHeadquarters(view, headquarters) : view;
}

/** What a seat's units act on. With couriers it is more than its player has yet been told. */
export function viewOnTheSpot(state: GameState, seat: number): PlayerView {
  // Named one by one, so that nothing added to the state can reach a view by accident.
  const { rules, roles, cityCount, turnLimit } = state;
  const { turn, standings, countdown, verdict, outcome } = state;
  const { width, height } = state.map;
  const { forces, knowledge, headquarters } = state.seats[seat];
  // prettier-ignore
  return {
    rules, roles, cityCount, turnLimit,
    turn, standings, countdown, verdict, outcome,
    seat, width, height, forces, knowledge,
    ...(headquarters && { bureau: headquarters.bureau }),
  };
}
