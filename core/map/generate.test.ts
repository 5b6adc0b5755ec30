import { expect, test } from 'vitest';
import { startOf } from '#tests/games.ts';
import { gridOf } from '../grid.ts';
import { range } from '../pick.ts';
import { MAP_SIZES, MAP_STYLES } from '../rules/ruleset.ts';
import { STANDARD_RULES as rules } from '../rules/standard.ts';
import { isGround, isPort, Terrain } from '../terrain.ts';
import { closeOrders, resolveTurn } from '../turn.ts';
import { generateMap } from './generate.ts';
import { CITY_SPACING } from './sites.ts';
import { regions, stepsFrom, UNREACHABLE } from './walking.ts';

const SEEDS = { small: 40, standard: 20, large: 8, huge: 3 };
const TABLES = MAP_SIZES.flatMap((size) =>
  MAP_STYLES.flatMap((style) =>
    range(rules.sizes[size].maxSeats + 1)
      .slice(2)
      .map((seats) => [size, style, seats]),
  ),
);

test.each(TABLES)('%s %s for %i seats is valid, fair and fully reachable', (size, style, seats) => {
  for (const seed of range(SEEDS[size])) {
    const map = generateMap(seed, rules.sizes[size], style, seats);
    const { terrain, cities } = map;
    const grid = gridOf(map);
    const hexes = range(grid.size);
    const sites = cities.map(({ hex }) => hex);
    expect(new Set(cities.map(({ name }) => name)).size).toBe(
      seats * rules.sizes[size].citiesPerSeat,
    );
    expect(hexes.filter((hex) => terrain[hex] === Terrain.City)).toEqual(
      sites.toSorted((a, b) => a - b),
    );
    expect(
      sites.some((a) => sites.some((b) => a !== b && grid.distance(a, b) < CITY_SPACING)),
    ).toBe(false);
    expect(hexes.every((hex) => !grid.isOnRim(hex) || terrain[hex] === Terrain.Sea)).toBe(true);

    // Troops, by land and by convoy, can get anywhere but the peaks; ships to any port.
    expect(regions(grid, (hex) => terrain[hex] !== Terrain.Mountains)).toHaveLength(1);
    expect(regions(grid, (hex) => terrain[hex] === Terrain.Sea)).toHaveLength(1);

    const capitals = sites.slice(0, seats);
    const walks = capitals.map((capital) =>
      stepsFrom(grid, capital, (hex) => isGround(terrain[hex])),
    );
    capitals.forEach((capital, seat) => {
      const rivalsOverland = capitals.filter((hex) => walks[seat][hex] < UNREACHABLE).length - 1;
      if (style === 'continents') expect(rivalsOverland).toBeGreaterThan(0);
      else expect(rivalsOverland).toBe(style === 'islands' ? 0 : seats - 1);
      expect(isPort(grid, terrain, capital)).toBe(true);
      expect(Math.min(...sites.slice(seats).map((hex) => walks[seat][hex]))).toBe(CITY_SPACING);
    });
    const nearestTo = (seat) =>
      sites.filter((hex) =>
        walks.every((walk, other) => other === seat || walks[seat][hex] < walk[hex]),
      );
    expect(new Set(range(seats).map((seat) => nearestTo(seat).length)).size).toBe(1);
  }
});

test.each(MAP_STYLES)('on %s, a player who only commits has a second city by turn 3', (style) => {
  for (const seed of range(30)) {
    let state = startOf(`idle ${seed}`, 4, { style });
    while (state.turn < 3) ({ state } = resolveTurn(closeOrders(state, [[], [], [], []])));
    expect(Math.min(...state.standings.map(({ cities }) => cities))).toBeGreaterThanOrEqual(2);
  }
});
