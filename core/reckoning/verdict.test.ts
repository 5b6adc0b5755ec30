import { expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';
import { botOrders } from '../bot/bot.ts';
import { checkOrder } from '../orders/check.ts';
import { STANDARD_RULES } from '../rules/standard.ts';
import { openVerdict, votersOn } from '../view/sides.ts';

const YES = [{ kind: 'vote', accept: true }];
const rules = { verdict: { ...STANDARD_RULES.verdict, earliestTurn: 1 } };

/** Seat 0 leads with three cities of six, and the first Reckoning has offered it a Verdict. */
function offered(humans, units = []) {
  return new Scenario('0 . . 0 . . 0 . . 1 . . 2 . . 3', units, { seats: 4, humans, rules }).play();
}

test('it is decided by the people whom it would beat, then by its winner, and only then by bots', () => {
  expect([[0, 1, 2], [0], [2], []].map((humans) => votersOn(offered(humans).state))).toEqual([
    [1, 2],
    [0],
    [2],
    [1, 2, 3],
  ]);
  expect(checkOrder(offered([0, 1]).view(0), YES[0])).toBe('noVote');
});

test('most of them must accept, and one who says nothing counts against', () => {
  expect(offered([1, 2]).play([], YES).state.outcome).toBeNull();
  const { outcome } = offered([1, 2]).play([], YES).play([], [], YES).state;
  expect(outcome).toEqual({ ending: 'verdict', placings: [1, 2, 2, 2] });
});

test('it lapses after two turns, and a new offer needs new votes', () => {
  const game = offered([1, 2]).play([], YES).play();
  expect(openVerdict(game.state)).toBeUndefined();
  while (!openVerdict(game.state)) game.play();
  expect(game.play([], [], YES).state.outcome).toBeNull();
});

test('it does not stand if the lead is lost in the turn that would decide it', () => {
  const game = offered([1], [[1, 'infantry', 7, 0]]);
  expect(game.play([], [...YES, game.move(1, 6, 0)]).state.outcome).toBeNull();
});

test('none is offered early in the game, or while much is neutral', () => {
  const early = new Scenario('0 . . 0 . . 0 . . 1 . . 2 . . 3', [], { seats: 4 }).play();
  const unsettled = new Scenario('0 . . 0 . . 0 . . 1 . . 2 . . C', [], { seats: 3, rules }).play();
  expect([early.state.verdict, unsettled.state.verdict]).toEqual([null, null]);
});

test('a bot votes in a game of bots, but never for a person', () => {
  expect(botOrders(offered([]).view(1), 'hard')).toContainEqual(YES[0]);
  expect(botOrders(offered([1]).view(1), 'hard')).not.toContainEqual(YES[0]);
  expect(botOrders(offered([2]).view(1), 'hard')).not.toContainEqual(YES[0]);
});
