import { expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';

const ROAD = '0 . . . . . . . . . . 1';
const HOLDS = { stance: 'defensive' };
const typesOf = (game) => game.view().forces.units.map(({ type }) => type);

test('a city builds its type over and over, up to its supply, and sends each to its rally point', () => {
  const game = new Scenario(ROAD, [], { rules: { baseSupply: 2 } });
  game.play([{ kind: 'rally', city: 0, posture: { kind: 'advance', hex: 4 } }]);
  expect(typesOf(game)).toEqual([]);
  expect(typesOf(game.play())).toEqual(['infantry']);
  for (let turn = 0; turn < 6; turn++) game.play();
  expect(typesOf(game)).toEqual(['infantry', 'infantry']);
  expect(game.unit(0)).toMatchObject({ hex: 4, posture: { kind: 'guard', hex: 4 } });
});

test('a city with an enemy beside it neither builds nor mends', () => {
  const after = (enemyColumn) => {
    const units = [
      [0, 'armor', 0, 0, { ...HOLDS, hitPoints: 5 }],
      [1, 'infantry', enemyColumn, 0, HOLDS],
    ];
    const game = new Scenario(ROAD, units, { rules: { baseSupply: 9, mendPerTurn: 2 } }).play();
    return [game.view().forces.cities[0].progress, game.unit(0).hitPoints];
  };
  expect([after(1), after(2)]).toEqual([
    [0, 5],
    [1, 7],
  ]);
});

test('holding most of the cities starts a public countdown, and then wins', () => {
  const game = new Scenario('0 . . 0 . . C . . 1', [[0, 'infantry', 5, 0]]);
  game.play([game.move(1, 6, 0)]);
  expect(game.view(1)).toMatchObject({ countdown: { side: 0, reckoningsLeft: 1 }, outcome: null });
  expect(game.play().state.outcome).toEqual({ ending: 'conquest', placings: [1, 2] });
});

test('losing a city stops the countdown', () => {
  const game = new Scenario('0 . . 0 . . 0 . . 1', [[1, 'infantry', 7, 0]]).play();
  expect(game.state.countdown).not.toBeNull();
  expect(game.play([], [game.move(1, 6, 0)]).state).toMatchObject({
    countdown: null,
    outcome: null,
  });
});

test('at the turn limit the highest Tenure wins, and a dead heat is shared', () => {
  const drawing = '0 . . C . . C . . C . . 1';
  const game = new Scenario(drawing, [[1, 'infantry', 10, 0]], { turnLimit: 3 }).play();
  game.play([], [game.move(1, 9, 0)]).play();
  expect(game.state.standings.map(({ tenure }) => tenure)).toEqual([1 + 2 + 3, 1 + 4 + 6]);
  expect(game.state.outcome).toEqual({ ending: 'tenure', placings: [2, 1] });
  expect(new Scenario(drawing, [], { turnLimit: 1 }).play().state.outcome.placings).toEqual([1, 1]);
});

test('a seat with no city stays in only while it could capture one', () => {
  const outOn = (type) =>
    new Scenario('0 . . . C . . C . . 1', [[2, type, 2, 0, HOLDS]], { seats: 3 }).play().state
      .standings[2].outOnTurn;
  expect([outOn('infantry'), outOn('artillery')]).toEqual([null, 1]);
});

test('a seat that concedes leaves neutral cities and no units, and is placed last', () => {
  const game = new Scenario('0 . . 1 . . C . . 2 . . C', [[1, 'armor', 4, 0]], {
    seats: 3,
    turnLimit: 2,
  });
  game.play([], [{ kind: 'concede', concede: true }]);
  expect(game.view(1).forces).toMatchObject({ units: [], cities: [] });
  expect(game.view(2).knowledge.cities.find(({ hex }) => hex === 3).owner).toBeNull();
  expect(game.streams[2]).toContainEqual({ kind: 'out', seat: 1, conceded: true });
  expect(game.play().state.outcome.placings).toEqual([1, 3, 1]);
});
