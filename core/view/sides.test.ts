import { expect, test } from 'vitest';
import { startOf } from '#tests/games.ts';
import { Scenario } from '#tests/scenario.ts';
import { supplyCap, supplyUsed } from '../forces.ts';
import { checkOrder } from '../orders/check.ts';
import { citiesToWin } from './sides.ts';

const FIELD = '0 . . 1 . . C . . . . . . . 2 . . 2 . . C';
const TEAM = { seats: 3, teams: [1, 1] };

test('teammates share their sight', () => {
  const units = [
    [1, 'infantry', 9, 0],
    [2, 'armor', 11, 0],
  ];
  expect(new Scenario(FIELD, units, TEAM).contactAt(11, 0).identity.type).toBe('armor');
  expect(new Scenario(FIELD, units, { seats: 3 }).contactAt(11, 0)).toBeUndefined();
});

test('they pass through each other, and neither fight nor take each other’s cities', () => {
  const game = new Scenario(
    FIELD,
    [
      [0, 'armor', 1, 0],
      [1, 'infantry', 2, 0],
    ],
    TEAM,
  );
  expect(checkOrder(game.view(), game.attack(1, 2, 0))).toBe('noSuchContact');
  game.play([game.move(1, 3, 0)]);
  expect([game.unit(0).hex, game.unit(1).hitPoints, game.state.standings[1].cities]).toEqual([
    3, 10, 1,
  ]);
});

test('they win together, but one who conceded is placed alone', () => {
  const game = () => new Scenario('0 . . 1 . . 2', [[1, 'infantry', 5, 0]], TEAM);
  const together = game();
  expect(together.play([], [together.move(1, 6, 0)]).state.outcome).toEqual({
    ending: 'conquest',
    placings: [1, 1, 2],
  });
  const deserted = game().play([{ kind: 'concede', concede: true }]);
  expect(deserted.play([], [deserted.move(1, 6, 0)]).state.outcome.placings).toEqual([3, 1, 2]);
});

test('a win takes 60% of 24 cities alone, two thirds between two even sides, and more for a larger', () => {
  const needed = (teams) => citiesToWin(startOf('sides', 4, { teams }), 0);
  expect([[], [1, 1, 2, 2], [1, 1, 1]].map(needed)).toEqual([15, 16, 20]);
});

test('a handicap adds units, and the supply for them', () => {
  const { rules, seats } = startOf('handicap', 2, { handicaps: [3] });
  const spare = seats.map(({ forces }) => supplyCap(rules, forces) - supplyUsed(rules, forces));
  expect(seats.map(({ forces }) => forces.units.length)).toEqual([6, 3]);
  expect(spare[0]).toBe(spare[1]);
});
