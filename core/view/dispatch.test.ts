import { expect, test } from 'vitest';
import { COMMIT } from '#tests/orders.ts';
import { Scenario } from '#tests/scenario.ts';
import { withOrders } from '../orders/apply.ts';
import { dispatchOf } from './dispatch.ts';
import { Situation } from './situation.ts';

const HOLDS = { stance: 'defensive' };

function kindsIn(game, orders = []) {
  const forces = withOrders(game.view().forces, orders);
  const plans = forces.units.map(({ id }) => game.plan(id, orders));
  return dispatchOf(new Situation({ ...game.view(), forces }), plans).map(({ kind }) => kind);
}

/** A turn in which seat 0 loses one city and takes another, meets an enemy, and is left with an idle gun. */
function eventful() {
  const game = new Scenario('0 . . 0 . . . . . . C . . . . . . . . 1 . . 1', [
    [0, 'infantry', 9, 0, HOLDS],
    [0, 'armor', 13, 0, { ...HOLDS, reaction: 'halt' }],
    [0, 'artillery', 7, 0, { ...HOLDS, posture: { kind: 'expand' } }],
    [1, 'infantry', 4, 0, HOLDS],
    [1, 'infantry', 17, 0, HOLDS],
  ]);
  return game.play([game.move(1, 10, 0), game.move(2, 16, 0), COMMIT], [game.move(1, 3, 0)]);
}

test('the Dispatch lists what wants a decision, most urgent first', () => {
  expect(kindsIn(eventful())).toEqual(['cityLost', 'cityTaken', 'contact', 'taskFailed', 'idle']);
});

test('an item goes as soon as it is dealt with', () => {
  const game = eventful();
  expect(kindsIn(game, [game.move(2, 12, 0), game.move(3, 8, 0)])).toEqual([
    'cityLost',
    'cityTaken',
    'contact',
  ]);
});

test('items outlast a timeout, but not a commit, and go when stale', () => {
  expect(kindsIn(eventful().play([COMMIT]))).toEqual(['idle']);
  expect(kindsIn(eventful().play([]))).toEqual(kindsIn(eventful()));
  const game = eventful();
  expect(kindsIn(game.play([], [game.move(2, 19, 0)]))).not.toContain('contact');
});

test('new Contacts round one city are one item', () => {
  const game = new Scenario('0 . . . . . . . . 1', [
    [1, 'armor', 4, 0, HOLDS],
    [1, 'armor', 5, 0, HOLDS],
  ]);
  game.play([], [game.move(1, 2, 0), game.move(2, 3, 0)]);
  expect(dispatchOf(new Situation(game.view()), [])).toMatchObject([
    { kind: 'contact', hex: 2, count: 2 },
  ]);
});

test('a city with no room for its next unit is listed, unless a unit is about to make room', () => {
  const game = new Scenario(
    '0 . . . 1',
    [
      [0, 'infantry', 0, 0],
      [0, 'infantry', 1, 0, { posture: { kind: 'guard', hex: 0 } }],
    ],
    { rules: { baseSupply: 9 } },
  );
  const kindsAfter = (orders) =>
    dispatchOf(
      new Situation(game.view()),
      [1, 2].map((id) => game.plan(id, orders)),
    ).map(({ kind }) => kind);
  expect(kindsAfter([])).toEqual(['crowded']);
  expect(kindsAfter([game.move(2, 2, 0)])).toEqual([]);
  // The second guards the city that the first holds, and so is as near as it will get.
  expect(game.plan(2)).toMatchObject({ route: [], turns: 0 });
});
