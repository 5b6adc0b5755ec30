import { expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';
import { Mover } from '../view/mover.ts';
import { Situation } from '../view/situation.ts';

const ROAD = '0 . . . . . . . . . . 1';

test('a Task persists from turn to turn, and the unit guards the place when it arrives', () => {
  const game = new Scenario(ROAD, [[0, 'infantry', 1, 0]]);
  expect(game.play([game.move(1, 5, 0)]).placeOf(0)).toEqual([3, 0]);
  expect(game.play().unit(0)).toMatchObject({
    hex: 5,
    task: null,
    posture: { kind: 'guard', hex: 5 },
  });
});

test('the last order at each level wins, and leaves the other levels alone', () => {
  const game = new Scenario(ROAD, [[0, 'armor', 4, 0]]);
  const advance = { kind: 'posture', units: [1], posture: { kind: 'advance', hex: 9 } };
  expect(game.play([game.move(1, 7, 0), advance, game.move(1, 2, 0)]).placeOf(0)).toEqual([2, 0]);
  expect(game.play().placeOf(0)).toEqual([5, 0]);
});

test('rough ground slows armor, and not infantry', () => {
  const reached = (type) => {
    const game = new Scenario('0 f h . . . . 1', [[0, type, 0, 0]]);
    return game.play([game.move(1, 5, 0)]).placeOf(0)[0];
  };
  expect([reached('armor'), reached('infantry')]).toEqual([1, 2]);
});

test('friends pass through each other, and an occupied destination means the nearest free hex', () => {
  const game = new Scenario(ROAD, [
    [0, 'armor', 1, 0],
    [0, 'infantry', 2, 0],
    [0, 'infantry', 4, 0],
  ]);
  game.play([game.move(1, 4, 0)]);
  expect(game.unit(0)).toMatchObject({ hex: 3, task: null });
});

test('movement ends beside an enemy', () => {
  const game = new Scenario(
    `0 . . . . . . 1
      M M . M M M M M`,
    [
      [0, 'armor', 1, 0, { stance: 'defensive' }],
      [1, 'infantry', 2, 1, { stance: 'defensive' }],
    ],
  );
  expect(game.play([game.move(1, 5, 0)]).placeOf(0)).toEqual([2, 0]);
});

test('a unit routes by what its owner knows, and gives up when it learns there is no way', () => {
  const game = new Scenario('0 . . . . . M . . 1', [[0, 'armor', 0, 0]], {
    rules: { surveyRadius: 0 },
  });
  expect(game.play([game.move(1, 7, 0)]).placeOf(0)).toEqual([3, 0]);
  expect(game.play().unit(0).task).toBeNull();
  expect(game.streams[0]).toContainEqual({ kind: 'taskFailed', id: 1, why: 'noRoute' });
});

test('a unit that halts on contact drops its Task', () => {
  const game = new Scenario(ROAD, [
    [0, 'armor', 1, 0, { reaction: 'halt' }],
    [1, 'infantry', 5, 0],
  ]);
  expect(game.play([game.move(1, 9, 0)]).unit(0)).toMatchObject({ hex: 2, task: null });
});

test('a unit arrives this turn on every hex that its reach shows', () => {
  const drawing = `0 . f . . h . .
                    . M . f . . C .
                   . . . . ~ . . .
                    h . . f . . . 1`;
  const units = [
    [0, 'armor', 2, 1, { stance: 'defensive' }],
    [0, 'infantry', 3, 1],
    [1, 'infantry', 2, 3],
  ];
  const situation = new Situation(new Scenario(drawing, units).view());
  const reach = new Mover(situation, situation.view.forces.units[0]).reach();
  expect(reach).toHaveLength(8);
  for (const hex of reach) {
    const game = new Scenario(drawing, units);
    expect(game.play([{ kind: 'task', units: [1], task: { kind: 'move', hex } }]).unit(0).hex).toBe(
      hex,
    );
  }
});

test('expanding units share out the neutral cities', () => {
  const game = new Scenario('C . . 0 . . . C . . . . 1', [
    [0, 'infantry', 3, 0],
    [0, 'infantry', 2, 0],
  ]);
  game.play([{ kind: 'fallback', fallback: 'expand' }]).play();
  expect(game.view().forces.cities.map(({ hex }) => hex)).toEqual([3, 0, 7]);
});

test('an expanding unit does not explore behind an enemy city, and an advancing one attacks it', () => {
  const goalUnder = (fallback) => {
    const game = new Scenario(
      `~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
        ~ 0 . . . 1 . . . . . ~
       ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~`,
      [[0, 'infantry', 2, 1]],
      { rules: { surveyRadius: 5 } },
    );
    return game.grid.column(game.plan(1, [{ kind: 'fallback', fallback }]).goal);
  };
  expect(['expand', 'explore', 'advance'].map(goalUnder)).toEqual([2, 6, 5]);
});

test('a Task that gets nowhere for two turns is dropped, and says why', () => {
  const game = new Scenario(ROAD, [
    [0, 'infantry', 1, 0],
    [0, 'infantry', 2, 0],
    [0, 'infantry', 3, 0],
  ]);
  expect(game.play([game.move(1, 8, 0)]).unit(0).task).not.toBeNull();
  expect(game.play().streams[0]).toContainEqual({ kind: 'taskFailed', id: 1, why: 'blocked' });
});

test('an evasive guard does not go back to a post with an enemy beside it', () => {
  const guard = { stance: 'evasive', posture: { kind: 'guard', hex: 4 } };
  const game = new Scenario(ROAD, [
    [0, 'armor', 4, 0, guard],
    [1, 'infantry', 5, 0, { stance: 'defensive' }],
  ]);
  expect([1, 2, 3].map(() => game.play().unit(0).hex)).toEqual([3, 3, 3]);
});

test('a unit with no orders holds a threatened city, and does not go off to expand', () => {
  const goalWithEnemyAt = (column) =>
    new Scenario('C . . . 0 . . . . . . 1', [
      [0, 'infantry', 4, 0],
      [1, 'infantry', column, 0],
    ]).plan(1, [{ kind: 'fallback', fallback: 'expand' }]).goal;
  expect([7, 9].map(goalWithEnemyAt)).toEqual([4, 0]);
});

test('told to go after an enemy that it has not found, an army looks across the sea', () => {
  const game = new Scenario(
    `~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
      ~ 0 . ~ ~ ~ ~ ~ ~ . 1 ~ ~
     ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~`,
    [[0, 'armor', 2, 1]],
    { rules: { surveyRadius: 0 } },
  );
  expect(game.plan(1, [{ kind: 'fallback', fallback: 'expand' }]).idle).toBe(true);
  game.play([{ kind: 'fallback', fallback: 'advance' }]);
  while (game.state.outcome === null) game.play();
  expect(game.state.outcome).toEqual({ ending: 'conquest', placings: [1, 2] });
});
