import type { Forces } from './forces.ts';
import type { GameMap } from './map/generate.ts';
import type { Ruleset } from './rules/ruleset.ts';
import type { Knowledge } from './view/knowledge.ts';
import type { PlayerView, PublicRecord } from './view/view.ts';

export interface SeatState {
  readonly forces: Forces;
  readonly knowledge: Knowledge;
}

/**
 * The whole truth at the start of a turn. It is plain data, so it can be stored as it is, and
 * nothing changes it: resolving a turn makes a new one.
 */
export interface GameState extends PublicRecord {
  readonly rules: Ruleset;
  readonly seed: number;
  readonly map: GameMap;
  readonly seats: readonly SeatState[];
}

/** What one seat may know. It shares that seat's records with the state, and so costs nothing. */
export function viewOf(state: GameState, seat: number): PlayerView {
  const { rules, map, turn, turnLimit, standings, countdown, outcome } = state;
  const { forces, knowledge } = state.seats[seat];
  return {
    rules,
    seat,
    width: map.width,
    height: map.height,
    cityCount: map.cities.length,
    turn,
    turnLimit,
    standings,
    countdown,
    outcome,
    forces,
    knowledge,
  };
}
