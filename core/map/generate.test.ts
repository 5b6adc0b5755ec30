import { expect, test } from 'vitest';
import { gridOf } from '../grid.ts';
import { range } from '../pick.ts';
import { MAP_SIZES } from '../rules/ruleset.ts';
import { STANDARD_RULES as rules } from '../rules/standard.ts';
import { newGame } from '../setup.ts';
import { isGround, Terrain } from '../terrain.ts';
import { closeOrders, resolveTurn } from '../turn.ts';
import { generateMap } from './generate.ts';
import { regions } from './walking.ts';

const TABLES = MAP_SIZES.flatMap((size) =>
  range(rules.sizes[size].maxSeats + 1)
    .slice(2)
    .map((seats) => [size, seats]),
);

test.each(TABLES)(
  'a %s map for %i has every city in reach, and a port for each capital',
  (size, seats) => {
    for (const seed of range(size === 'huge' ? 2 : 10)) {
      const { terrain, cities, ...shape } = generateMap(seed, rules.sizes[size], seats);
      const grid = gridOf(shape);
      expect(new Set(cities.map(({ name }) => name)).size).toBe(
        seats * rules.sizes[size].citiesPerSeat,
      );
      expect(regions(grid, (hex) => isGround(terrain[hex]))).toHaveLength(1);
      for (const { hex } of cities.slice(0, seats)) {
        expect(grid.neighbours(hex).map((beside) => terrain[beside])).toContain(Terrain.Sea);
      }
    }
  },
);

test('a player who only commits has a second city by turn 3', () => {
  for (const seed of range(40)) {
    let state = newGame({ rules, seed: `idle ${seed}`, size: 'standard', seats: 4 });
    while (state.turn < 3) ({ state } = resolveTurn(closeOrders(state, [[], [], [], []])));
    expect(Math.min(...state.standings.map(({ cities }) => cities))).toBeGreaterThanOrEqual(2);
  }
});
