import { describe, expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';
import { SCENARIO_RULES } from '#tests/scenario-rules.ts';
import { checkOrder } from '../orders/check.ts';

const STRAIT = '0 . ~ ~ ~ ~ C . . 1';
const OCEAN = '0 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ 1';
const HOLDS = { stance: 'defensive', reaction: 'none' };

describe('convoys', () => {
  test('one order takes a land unit across water, in the turns that the board foretold', () => {
    const game = new Scenario(STRAIT, [[0, 'infantry', 0, 0]]);
    const order = game.move(1, 6, 0);
    expect(game.plan(1, [order])).toMatchObject({
      route: [1, 2, 3, 4, 5, 6],
      stepsNow: 2,
      turns: 3,
    });
    expect([
      game.play([order]).unit(0).hex,
      game.play().unit(0).hex,
      game.play().unit(0).hex,
    ]).toEqual([2, 5, 6]);
    expect(game.state.standings[0].cities).toBe(2);
  });

  test('a convoy is frail, and does not fire back', () => {
    const game = new Scenario(STRAIT, [
      [0, 'armor', 3, 0],
      [1, 'destroyer', 5, 0],
    ]).play();
    // 10 × 4/5, against a defence of 1 whatever is aboard.
    expect([game.unit(0).hitPoints, game.unit(1).hitPoints]).toEqual([2, 10]);
  });

  test('it assaults the shore at half attack, and takes a city whose garrison falls', () => {
    const assault = (hitPoints) => {
      const game = new Scenario('0 ~ ~ 1 . . 1', [
        [0, 'armor', 2, 0],
        [1, 'infantry', 3, 0, { ...HOLDS, hitPoints }],
      ]);
      return game.play([game.attack(1, 3, 0)]);
    };
    // 10 × 3/7, against a defence of 2 that the city doubles.
    expect(assault(10).unit(1).hitPoints).toBe(6);
    expect(assault(4).unit(0).hex).toBe(3);
  });

  test('a unit sent into the fog stays dry when the place turns out to be sea', () => {
    const units = { ...SCENARIO_RULES.units, armor: { ...SCENARIO_RULES.units.armor, move: 5 } };
    const game = new Scenario('0 . . . ~ ~ ~ ~ 1', [[0, 'armor', 0, 0]], {
      rules: { units, surveyRadius: 0 },
    });
    expect(
      game
        .play([game.move(1, 4, 0)])
        .play()
        .play()
        .unit(0),
    ).toMatchObject({ hex: 3, task: null });
    expect(checkOrder(game.view(), game.move(1, 4, 0))).toBe('impassable');
  });
});

describe('ships', () => {
  test('only a port builds them, and a second launches beside the first', () => {
    const game = new Scenario('~ 0 . . 0 . . C . . C . . 1', [[0, 'destroyer', 1, 0]], {
      rules: { baseSupply: 4 },
    });
    const build = (city) => ({ kind: 'build', city, type: 'destroyer' });
    expect(checkOrder(game.view(), build(4))).toBe('notAPort');
    game
      .play([build(1), { kind: 'build', city: 4, type: 'bomber' }])
      .play()
      .play();
    expect(game.unit(0, 2)).toMatchObject({ type: 'destroyer', hex: 0 });
  });

  test('a battleship shells the coast from beyond reply', () => {
    const game = new Scenario(
      '0 ~ ~ ~ ~ ~ . . 1',
      [
        [0, 'battleship', 1, 0],
        [1, 'armor', 6, 0, HOLDS],
      ],
      { rules: { citySight: 4 } },
    );
    game.play([game.move(1, 3, 0)]).play([game.attack(1, 6, 0)]);
    expect(game.unit(0)).toMatchObject({ hex: 4, hitPoints: 10 });
    expect(game.unit(1).hitPoints).toBeLessThanOrEqual(4);
  });

  test('one in port cannot be seen, and does not defend the city', () => {
    const game = new Scenario('0 . . . 1 ~ ~ 1', [
      [0, 'infantry', 3, 0],
      [1, 'battleship', 4, 0, HOLDS],
    ]);
    expect(game.view().knowledge.contacts).toEqual([]);
    expect(game.play([game.move(1, 4, 0)]).state.standings[0].cities).toBe(2);
  });

  test('ships and aircraft escape a falling city if another is in reach, and are otherwise lost', () => {
    const fall = (drawing) => {
      const game = new Scenario(drawing, [
        [0, 'infantry', 3, 0],
        [1, 'submarine', 4, 0, HOLDS],
        [1, 'fighter', 4, 0, HOLDS],
      ]);
      return game
        .play([game.move(1, 4, 0)])
        .view(1)
        .forces.units.map(({ type, hex }) => [type, hex]);
    };
    expect(fall('0 . . . 1 ~ ~ 1')).toEqual([
      ['submarine', 7],
      ['fighter', 7],
    ]);
    expect(fall('0 . . . 1 ~ . ~ 1')).toEqual([['fighter', 8]]);
  });
});

describe('submarines', () => {
  const seenBy = (type, column) =>
    new Scenario(OCEAN, [
      [0, type, 4, 0],
      [1, 'submarine', column, 0],
    ]).contactAt(column, 0);

  test('are unseen except beside a destroyer or a city', () => {
    expect([seenBy('battleship', 5), seenBy('destroyer', 6)]).toEqual([undefined, undefined]);
    expect([seenBy('destroyer', 5), seenBy('battleship', 1)]).toMatchObject([
      { hex: 5 },
      { hex: 1 },
    ]);
  });

  test('give themselves away by firing, until the end of the next turn', () => {
    const game = new Scenario(OCEAN, [
      [0, 'battleship', 4, 0, HOLDS],
      [1, 'submarine', 5, 0, { reaction: 'none' }],
    ]);
    game.play([], [game.attack(1, 4, 0, 1)]);
    expect(game.contactAt(5, 0).identity.type).toBe('submarine');
    const lieLow = [
      { kind: 'task', units: [1], task: null },
      { kind: 'stance', units: [1], stance: 'defensive' },
    ];
    expect(game.play([], lieLow).contactAt(5, 0)).toBeUndefined();
    expect(game.view().knowledge.ghosts).toMatchObject([{ hex: 5 }]);
  });

  test('ambush a ship that runs into them, unless it is evasive', () => {
    const runInto = (stance) => {
      const game = new Scenario(OCEAN, [
        [0, 'battleship', 3, 0, { stance }],
        [1, 'submarine', 6, 0, HOLDS],
      ]);
      const { hex, hitPoints } = game.play([game.move(1, 8, 0)]).unit(0);
      return [hex, hitPoints, game.contactAt(6, 0).identity.type];
    };
    expect(['aggressive', 'evasive'].map(runInto)).toEqual([
      [5, 5, 'submarine'],
      [5, 10, 'submarine'],
    ]);
  });

  test('take double from a destroyer', () => {
    const game = new Scenario(OCEAN, [
      [0, 'destroyer', 4, 0],
      [1, 'submarine', 5, 0, HOLDS],
    ]);
    // 10 × 8/10, where a plain attack of 4 would do 7.
    expect(game.play([game.attack(1, 5, 0)]).unit(1).hitPoints).toBe(2);
  });
});
