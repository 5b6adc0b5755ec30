import { Field } from './cascade/field.ts';
import { seedFromText } from './dice.ts';
import { newCity, newForces, raiseUnit, type Forces } from './forces.ts';
import { gridOf } from './grid.ts';
import { generateMap, type GameMap } from './map/generate.ts';
import { range } from './pick.ts';
import type { MapSize, Ruleset } from './rules/ruleset.ts';
import type { GameState } from './state.ts';
import { isGround } from './terrain.ts';
import { newKnowledge } from './view/knowledge.ts';

export interface Setup {
  readonly rules: Ruleset;
  readonly seed: string;
  readonly size: MapSize;
  readonly seats: number;
}

/** Why a game cannot be set up this way, in a sentence, if it cannot. */
export function checkSetup({ rules, size, seats }: Omit<Setup, 'seed'>): string | undefined {
  const { maxSeats } = rules.sizes[size];
  if (seats < 2) return 'A game needs at least 2 seats.';
  if (seats > maxSeats) return `A ${size} map has room for at most ${maxSeats} seats.`;
  return undefined;
}

export function newGame(setup: Setup): GameState {
  const problem = checkSetup(setup);
  if (problem) throw new Error(problem);
  const { rules, seats } = setup;
  const size = rules.sizes[setup.size];
  const seed = seedFromText(setup.seed);
  const map = generateMap(seed, size, seats);
  const forces = range(seats).map((seat) => startingForces(rules, map, seat));
  return openGame({ rules, seed, map, turnLimit: size.turnLimit }, forces);
}

/** Opens turn 1 with these forces. Each seat knows what it can see, and the land round its cities. */
export function openGame(
  world: Pick<GameState, 'rules' | 'seed' | 'map' | 'turnLimit'>,
  forcesBySeat: Forces[],
): GameState {
  const grid = gridOf(world.map);
  const eve: GameState = {
    ...world,
    turn: 0,
    seats: forcesBySeat.map((forces) => ({ forces, knowledge: newKnowledge(grid.size) })),
    standings: forcesBySeat.map(({ cities }) => ({
      cities: cities.length,
      tenure: 0,
      outOnTurn: null,
    })),
    countdown: null,
    outcome: null,
  };
  const field = new Field(eve);
  field.observers.forEach((observer, seat) => {
    for (const city of forcesBySeat[seat].cities) {
      for (const hex of grid.within(city.hex, world.rules.surveyRadius)) observer.survey(hex);
    }
    for (let hex = 0; hex < grid.size; hex++) observer.look(hex);
  });
  field.finish();
  return { ...eve, turn: 1 };
}

function startingForces(rules: Ruleset, map: GameMap, seat: number): Forces {
  const capital = map.cities[seat].hex;
  const posts = gridOf(map)
    .within(capital, 1)
    .filter((hex) => isGround(map.terrain[hex]));
  const forces = newForces();
  forces.cities.push(newCity(capital));
  rules.startingUnits.forEach((type, index) => {
    const hex = posts[index];
    const posture = hex === capital ? ({ kind: 'guard', hex } as const) : null;
    raiseUnit(rules, forces, { seat, type, hex, bornTurn: 0, bornHex: hex, posture });
  });
  return forces;
}
