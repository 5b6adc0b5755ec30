import { Field } from './cascade/field.ts';
import { withCouriers } from './couriers/couriers.ts';
import { seedFromText } from './dice.ts';
import { newCity, newForces, raiseUnit, type Forces } from './forces.ts';
import { gridOf, type Hex } from './grid.ts';
import { generateMap, type GameMap } from './map/generate.ts';
import { range } from './pick.ts';
import type { MapSize, MapStyle, Ruleset } from './rules/ruleset.ts';
import type { GameState } from './state.ts';
import { isGround, Terrain } from './terrain.ts';
import { newKnowledge } from './view/knowledge.ts';
import { areAllies } from './view/sides.ts';
import type { Role } from './view/view.ts';

export interface SeatSetup {
  readonly human: boolean;
  /** Seats with the same number play together. One with none plays alone. */
  readonly team: number | null;
  /** How many extra units it starts with. */
  readonly handicap: number;
}

export interface Setup {
  readonly rules: Ruleset;
  readonly seed: string;
  readonly size: MapSize;
  readonly style: MapStyle;
  readonly seats: readonly SeatSetup[];
}

/** How far from its capital a starting unit may stand. */
const MUSTER_RADIUS = 16;

export type SetupFault = 'tooFewSeats' | 'mapTooSmall' | 'oneSide';

/** So many bots, each for itself. */
export function botSeats(count: number): SeatSetup[] {
  return range(count).map(() => ({ human: false, team: null, handicap: 0 }));
}

export function checkSetup({
  rules,
  size,
  seats,
}: Pick<Setup, 'rules' | 'size' | 'seats'>): SetupFault | undefined {
  if (seats.length < 2) return 'tooFewSeats';
  if (seats.length > rules.sizes[size].maxSeats) return 'mapTooSmall';
  return rolesOf(seats).every(({ side }) => side === 0) ? 'oneSide' : undefined;
}

/** The setup must have passed `checkSetup`. */
export function newGame({ rules, seats, style, ...setup }: Setup): GameState {
  const size = rules.sizes[setup.size];
  const seed = seedFromText(setup.seed);
  const map = generateMap(seed, size, style, seats.length);
  const forces = seats.map(({ handicap }, seat) =>
    startingForces(rules, map, seat, seats.length, handicap),
  );
  return openGame({ rules, seed, map, turnLimit: size.turnLimit, roles: rolesOf(seats) }, forces);
}

/** Opens turn 1 with these forces. Each seat knows what it can see, and the land round its cities. */
export function openGame(
  world: Pick<GameState, 'rules' | 'seed' | 'map' | 'turnLimit' | 'roles'>,
  forcesBySeat: Forces[],
): GameState {
  const grid = gridOf(world.map);
  const eve: GameState = {
    ...world,
    cityCount: world.map.cities.length,
    turn: 0,
    seats: forcesBySeat.map((forces) => ({ forces, knowledge: newKnowledge(grid.size) })),
    standings: forcesBySeat.map(({ cities }) => ({
      cities: cities.length,
      tenure: 0,
      outOnTurn: null,
      conceded: false,
    })),
    countdown: null,
    verdict: null,
    outcome: null,
  };
  const field = new Field(eve);
  field.observers.forEach((observer, seat) => {
    const team = forcesBySeat.filter((_, other) => areAllies(eve, seat, other));
    for (const city of team.flatMap(({ cities }) => cities)) {
      for (const hex of grid.within(city.hex, world.rules.surveyRadius)) observer.survey(hex);
    }
    for (let hex = 0; hex < grid.size; hex++) observer.look(hex);
  });
  field.finish(forcesBySeat.map(() => true));
  const opening = { ...eve, turn: 1 };
  return world.rules.couriers ? withCouriers(opening, field) : opening;
}

export function rolesOf(seats: readonly SeatSetup[]): Role[] {
  return seats.map(({ human, team }, seat) => ({
    human,
    side: team === null ? seat : seats.findIndex((other) => other.team === team),
  }));
}

function startingForces(
  rules: Ruleset,
  map: GameMap,
  seat: number,
  seats: number,
  handicap: number,
): Forces {
  const capital = map.cities[seat].hex;
  const extras = rules.handicapUnits.slice(0, handicap);
  const army = [...rules.startingUnits, ...extras];
  const forces = newForces(extras.reduce((sum, type) => sum + rules.units[type].supply, 0));
  forces.cities.push(newCity(capital));
  homeland(map, seat, seats)
    .slice(0, army.length)
    .forEach((hex, index) => {
      const type = army[index];
      const posture = hex === capital ? ({ kind: 'guard', hex } as const) : null;
      raiseUnit(rules, forces, { seat, type, hex, bornTurn: 0, bornHex: hex, posture });
    });
  return forces;
}

/** A seat's capital, and then the open ground that is nearer to it than to any other, nearest first. */
function homeland(map: GameMap, seat: number, seats: number): Hex[] {
  const grid = gridOf(map);
  const capitals = map.cities.slice(0, seats).map(({ hex }) => hex);
  const capital = capitals[seat];
  const isOurs = (hex: Hex): boolean =>
    capitals.every(
      (other) => other === capital || grid.distance(hex, capital) < grid.distance(hex, other),
    );
  return grid
    .within(capital, MUSTER_RADIUS)
    .filter(
      (hex) =>
        hex === capital ||
        (isGround(map.terrain[hex]) && map.terrain[hex] !== Terrain.City && isOurs(hex)),
    );
}
