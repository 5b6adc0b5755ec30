import { expect, test } from 'vitest';
import { turnsOf, ALL_GAMES } from '#tests/games.ts';
import { Scenario } from '#tests/scenario.ts';
import { SCENARIO_RULES } from '#tests/scenario-rules.ts';
import { checkOrder } from '../orders/check.ts';
import { viewOf } from '../state.ts';
import { isInPlay } from '../view/sides.ts';
import { botOrders } from './bot.ts';
import { BOT_LEVELS } from './levels.ts';

const HOLDS = { stance: 'defensive', reaction: 'none' };
const PLAIN = `. . . . . . . . . . . . . . . .
                0 . . . . . . . . . . 1 . . . .
               . . . . . . . . . . . . . . . .`;
const play = (game, level = 'hard') => game.play(botOrders(game.view(), level));

test.each(ALL_GAMES)(
  'every level gives only legal orders, and never concedes or disbands: $names',
  ({ start, names }) => {
    for (const { state } of turnsOf(start('legal'), names)) {
      for (const seat of names.keys()) {
        if (!isInPlay(state, seat)) continue;
        const view = viewOf(state, seat);
        const orders = BOT_LEVELS.flatMap((level) => botOrders(view, level));
        expect(orders.map((order) => checkOrder(view, order)).filter(Boolean)).toEqual([]);
        expect(JSON.stringify(orders)).not.toMatch(/concede|disband/);
      }
    }
  },
);

test('the hard bot garrisons a city that an enemy could walk into', () => {
  const game = new Scenario('1 . . . . . . . 0 . . . . . . 1', [
    [0, 'armor', 11, 0],
    [1, 'infantry', 6, 0, HOLDS],
  ]);
  expect(botOrders(game.view(), 'hard')).toContainEqual({
    kind: 'posture',
    units: [1],
    posture: { kind: 'advance', hex: 8 },
  });
  expect(
    game.play(botOrders(game.view(), 'hard'), [game.move(1, 8, 0)]).state.standings[0].cities,
  ).toBe(1);
});

test('it waits for its strength to come up, where the normal bot goes in alone', () => {
  const units = { ...SCENARIO_RULES.units, armor: { ...SCENARIO_RULES.units.armor, sight: 6 } };
  const gapAfterATurn = (level) => {
    const game = new Scenario(
      PLAIN,
      [
        [0, 'armor', 6, 1],
        [0, 'armor', 0, 0],
        [0, 'armor', 0, 2],
        [1, 'armor', 11, 1, HOLDS],
        [1, 'infantry', 12, 1, HOLDS],
      ],
      { rules: { units } },
    );
    return 11 - play(game, level).placeOf(0)[0];
  };
  expect(gapAfterATurn('normal')).toBeLessThan(gapAfterATurn('hard'));
});

test('it softens a garrison with aircraft and guns, and then storms the city', () => {
  const game = new Scenario('. . . . 0 . . . . . 1 . . . 1', [
    [0, 'armor', 9, 0],
    [0, 'artillery', 8, 0],
    [0, 'bomber', 4, 0],
    [1, 'infantry', 10, 0, { ...HOLDS, dugIn: true }],
  ]);
  const blows = play(game).streams[0].filter(({ kind, id }) => kind === 'struck' && id < 0);
  expect(blows.map(({ by }) => by)).toEqual([3, 2, 1]);
  expect(game.state.standings[0].cities).toBe(2);
});

test.each(BOT_LEVELS)('the %s bot invades across water', (level) => {
  const game = new Scenario('0 . . 0 . ~ ~ ~ ~ 1 . . . . 1', [[0, 'armor', 3, 0]]);
  for (let turn = 0; turn < 3; turn++) play(game, level);
  expect(game.state.standings[0].cities).toBe(3);
});
