import { gridOf } from '../grid.ts';
import { regions } from '../map/walking.ts';
import { UNIT_TYPES, type UnitType } from '../rules/ruleset.ts';
import type { GameState } from '../state.ts';
import { isGround } from '../terrain.ts';
import { killersIn } from '../view/observation.ts';
import { areAllies } from '../view/sides.ts';
import { ENDINGS, winnersOf, type Ending } from '../view/view.ts';
import { selfPlay, type Strategy } from './self-play.ts';

export type Tally = Record<UnitType, number>;

/** What one game of a tournament is remembered by. */
export interface GameSummary {
  readonly turns: number;
  readonly winners: readonly number[];
  readonly ending: Ending;
  readonly endedEarly: boolean;
  /** By seat: the turn on which it first saw an enemy, or the last turn if it never did. */
  readonly firstContacts: readonly number[];
  /** Whether a city was taken on another landmass than its taker's capital: any, and a rival's. */
  readonly crossedWater: boolean;
  readonly invaded: boolean;
  readonly built: Tally;
  readonly kills: Tally;
}

/** Counts are of games, but for `built` and `kills`. A shared win is split between its winners. */
export interface Results {
  readonly games: number;
  readonly winsBySeat: readonly number[];
  readonly endings: Record<Ending, number>;
  readonly medianTurns: number;
  readonly medianFirstContact: number;
  readonly endedEarly: number;
  readonly crossedWater: number;
  readonly invaded: number;
  readonly built: Tally;
  readonly kills: Tally;
}

export function resultsOf(games: readonly GameSummary[]): Results {
  const sum = (of: (game: GameSummary) => number | boolean): number =>
    games.reduce((total, game) => total + Number(of(game)), 0);
  return {
    games: games.length,
    winsBySeat: games[0].firstContacts.map((_, seat) =>
      sum(({ winners }) => winners.includes(seat) && 1 / winners.length),
    ),
    endings: tally(ENDINGS, (ending) => sum((game) => game.ending === ending)),
    medianTurns: median(games.map(({ turns }) => turns)),
    medianFirstContact: median(games.flatMap(({ firstContacts }) => firstContacts)),
    endedEarly: sum(({ endedEarly }) => endedEarly),
    crossedWater: sum(({ crossedWater }) => crossedWater),
    invaded: sum(({ invaded }) => invaded),
    built: tally(UNIT_TYPES, (type) => sum(({ built }) => built[type])),
    kills: tally(UNIT_TYPES, (type) => sum(({ kills }) => kills[type])),
  };
}

function tally<Key extends string>(
  keys: readonly Key[],
  count: (key: Key) => number,
): Record<Key, number> {
  return Object.fromEntries(keys.map((key) => [key, count(key)])) as Record<Key, number>;
}

function median(values: number[]): number {
  values.sort((a, b) => a - b);
  return (values[(values.length - 1) >> 1] + values[values.length >> 1]) / 2;
}

/** Plays one game, reading everything from the seats' own streams. */
export function playAndSummarise(start: GameState, strategies: readonly Strategy[]): GameSummary {
  const { map } = start;
  const landmasses = regions(gridOf(map), (hex) => isGround(map.terrain[hex]));
  const homes = start.seats.map(
    (_, seat) => new Set(landmasses.find((land) => land.includes(map.cities[seat].hex))),
  );
  const firstContacts: (number | undefined)[] = [];
  const [built, kills] = [tally(UNIT_TYPES, () => 0), tally(UNIT_TYPES, () => 0)];
  let [crossedWater, invaded] = [false, false];
  let state = start;

  for (const turn of selfPlay(start, strategies)) {
    for (const [seat, stream] of turn.streams.entries()) {
      for (const seen of stream) {
        if (seen.kind === 'built') built[seen.type]++;
        if (
          seen.kind === 'spotted' &&
          !areAllies(state, seat, seen.contact.identity?.owner ?? null)
        ) {
          firstContacts[seat] ??= state.turn;
        }
        if (seen.kind === 'captured' && seen.owner === seat && !homes[seat].has(seen.hex)) {
          crossedWater = true;
          invaded ||= seen.formerOwner !== null;
        }
      }
      const killers = killersIn(stream);
      for (const { id, type } of state.seats[seat].forces.units) {
        kills[type] += killers.filter((killer) => killer === id).length;
      }
    }
    ({ state } = turn);
  }

  const { outcome, turnLimit } = state;
  if (!outcome) throw new Error('The game stopped without an ending.');
  const turns = state.turn - 1;
  return {
    turns,
    winners: winnersOf(outcome),
    ending: outcome.ending,
    endedEarly: turns < turnLimit,
    firstContacts: start.seats.map((_, seat) => firstContacts[seat] ?? turns),
    crossedWater,
    invaded,
    built,
    kills,
  };
}
