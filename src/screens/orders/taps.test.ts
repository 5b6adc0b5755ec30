import { expect, test } from 'vitest';
import { checkOrder } from '#core/orders/check.ts';
import { Situation } from '#core/view/situation.ts';
import { Scenario } from '#tests/scenario.ts';
import { centreOf } from '../../board/geometry.ts';
import { pickAt } from '../../board/layout.ts';
import { sceneOf } from '../../board/scene.ts';
import { readTap } from './taps.ts';

const game = new Scenario(
  `~ . . . . . .
    ~ 0 . . . C .
   ~ . . M . . 1`,
  [
    [0, 'infantry', 1, 1],
    [0, 'bomber', 1, 1],
    [0, 'armor', 3, 0],
    [0, 'destroyer', 0, 0],
    [1, 'infantry', 4, 0],
  ],
);
const situation = new Situation(game.view());
const capital = game.at(1, 1);
const [units, city] = [(...ids) => ({ kind: 'units', ids }), { kind: 'city', hex: capital }];

/** A tap so far from the centre of a hex. */
function tap(focus, [column, row], [across, down] = [0, 0], withShift = false) {
  const { x, y } = centreOf(game.grid, game.at(column, row));
  const pick = pickAt(sceneOf(game.view()), { x: x + across, y: y + down });
  return readTap(situation, focus, pick, withShift);
}

test.each([
  ['the garrison', [12, 1], units(1)],
  ['the aircraft', [-18, -16], units(2)],
  ['the walls', [-10, -2], city],
  ['the end of the name, over the next hex', [-35, 23], city],
])('in a city, a tap on %s selects it', (_, offset, focus) => {
  expect(tap(undefined, [1, 1], offset)).toEqual({ focus });
});

test('Enter on one hex goes through all that is on it, and then lets go', () => {
  const seen = [undefined];
  do seen.push(readTap(situation, seen.at(-1), { hex: capital }).focus);
  while (seen.at(-1));
  expect(seen.slice(1, -1)).toEqual([units(1), city, units(2)]);
});

test('a city and then a place sets a rally point, but a city and then a unit does not', () => {
  const posture = { kind: 'advance', hex: game.at(5, 1) };
  expect(tap(city, [5, 1])).toEqual({ orders: [{ kind: 'rally', city: capital, posture }] });
  expect(tap(city, [3, 0])).toEqual({ focus: units(3) });
  expect(tap(city, [4, 0])).toEqual({ focus: { kind: 'place', hex: game.at(4, 0) } });
  expect(tap({ ...city, done: true }, [5, 1])).not.toHaveProperty('orders');
});

test('a mixed group sends each as it can go, and leaves out those that cannot', () => {
  const hex = game.at(3, 1);
  expect(tap(units(1, 2, 3, 4), [3, 1]).orders).toEqual([
    { kind: 'task', units: [1, 3], task: { kind: 'move', hex } },
    { kind: 'task', units: [2], task: { kind: 'strike', hex } },
  ]);
  expect(tap(units(1, 3), [4, 0]).orders).toMatchObject([
    { units: [1, 3], task: { kind: 'attack' } },
  ]);
  expect(checkOrder(game.view(), tap(units(1, 3), [3, 2]).orders[0])).toBe('impassable');
});

test('with Shift, or while gathering, a tap adds a unit or takes it away', () => {
  expect(tap(units(1), [3, 0], [0, 0], true).focus.ids).toEqual([1, 3]);
  expect(tap({ ...units(1, 3), gathering: true }, [3, 0]).focus.ids).toEqual([1]);
  expect(tap(units(1, 4), [3, 0])).toEqual({ focus: units(3) });
});
