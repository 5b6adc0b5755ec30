import { expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';

const ROAD = '0 . . . . . . . . . . 1';
const HOLDS = { stance: 'defensive', reaction: 'none' };
const health = (game) => [game.unit(0)?.hitPoints, game.unit(1)?.hitPoints];

test('damage follows hit points, attack and defence, and a survivor fires back', () => {
  const game = new Scenario(ROAD, [
    [0, 'armor', 3, 0],
    [1, 'infantry', 5, 0, HOLDS],
  ]);
  // 10 × 6/8 rounds to 8; then 2 × 3/7 rounds to 1.
  expect(health(game.play([game.attack(1, 5, 0)]))).toEqual([9, 2]);
});

test('artillery fires from beyond reply, but not in a turn when it moves', () => {
  const units = (column) => [
    [0, 'artillery', column, 0],
    [1, 'infantry', 2, 0, HOLDS],
  ];
  const near = new Scenario('. . . . . 0 . . 1', units(4));
  expect(health(near.play([near.attack(1, 2, 0)]))).toEqual([10, 2]);
  const far = new Scenario('. . . . . 0 . . 1', units(5));
  expect(health(far.play([far.attack(1, 2, 0)]))).toEqual([10, 10]);
});

test('three armor take a dug-in city in one turn, and the last walks in; one does not', () => {
  const siege = (attackers) => {
    const places = [
      [3, 0],
      [2, 1],
      [3, 2],
    ].slice(0, attackers);
    const game = new Scenario(
      `0 . . . . . . .
        . . . 1 . . . .
       . . . . . . . 1`,
      [
        ...places.map((place) => [0, 'armor', ...place]),
        [1, 'infantry', 3, 1, { ...HOLDS, dugIn: true }],
      ],
    );
    return game.play(places.map((_, index) => game.attack(index + 1, 3, 1))).state.standings[0]
      .cities;
  };
  expect([siege(1), siege(3)]).toEqual([1, 2]);
});

test('a unit whose target is dead takes the best other enemy in reach', () => {
  const game = new Scenario(
    `0 . . . . . . 1
      . . . . . . . .`,
    [
      [0, 'armor', 2, 0],
      [0, 'infantry', 2, 1],
      [1, 'infantry', 3, 0, { ...HOLDS, hitPoints: 1 }],
      [1, 'artillery', 4, 1, HOLDS],
    ],
  );
  game.play([game.attack(1, 3, 0), game.attack(2, 3, 0)]);
  expect(game.unit(1, 1)).toBeUndefined();
  expect(game.unit(1, 2).hitPoints).toBeLessThan(10);
});

test('only an aggressive unit starts a fight unbidden, and an evasive one steps away', () => {
  const after = (stance) => {
    const game = new Scenario(ROAD, [
      [0, 'armor', 4, 0, { stance }],
      [1, 'infantry', 5, 0, HOLDS],
    ]).play();
    return [game.unit(0).hex, game.unit(1).hitPoints];
  };
  expect(['aggressive', 'defensive', 'evasive'].map(after)).toEqual([
    [4, 2],
    [4, 10],
    [3, 10],
  ]);
});

test('a badly hurt unit withdraws to mend, unless it is given fresh orders', () => {
  const hurt = () =>
    new Scenario(ROAD, [
      [0, 'infantry', 4, 0],
      [1, 'armor', 5, 0, { reaction: 'none' }],
    ]).play();
  expect(hurt().unit(0)).toMatchObject({ hitPoints: 2, withdrawing: true, hex: 2 });
  const wait = { kind: 'task', units: [1], task: { kind: 'wait' } };
  expect(hurt().play().unit(0)).toMatchObject({ hex: 0, withdrawing: true });
  expect(hurt().play([wait]).unit(0)).toMatchObject({ hex: 2, withdrawing: false });
});

test('the forecast spans every result of the dice, and no more', () => {
  const dealt = new Set();
  for (let seed = 0; seed < 30; seed++) {
    const game = new Scenario(
      '0 . . . f . . 1',
      [
        [0, 'armor', 3, 0],
        [1, 'infantry', 4, 0, HOLDS],
      ],
      { seed, rules: { damageSpread: 1 } },
    );
    const orders = [game.attack(1, 4, 0)];
    const { worst, best } = game.plan(1, orders).odds;
    const [own, theirs] = health(game.play(orders));
    expect([worst.dealt, best.dealt]).toEqual([6, 8]);
    expect(10 - own).toBeGreaterThanOrEqual(best.taken);
    expect(10 - own).toBeLessThanOrEqual(worst.taken);
    dealt.add(10 - theirs);
  }
  expect(dealt).toEqual(new Set([6, 7, 8]));
});

test('of two like units, the seed and not the seat decides which acts first', () => {
  const firsts = Array.from({ length: 200 }, (_, seed) => {
    const game = new Scenario(
      '0 . . . C . . . 1',
      [
        [0, 'infantry', 3, 0, HOLDS],
        [1, 'infantry', 5, 0, HOLDS],
      ],
      { seed },
    );
    return game.play([game.move(1, 4, 0)], [game.move(1, 4, 0)]).state.standings[0].cities - 1;
  });
  expect(Math.abs(firsts.filter(Boolean).length - 100)).toBeLessThan(25);
});

test('under the second Initiative Tier, wounds make a unit act later, and the preview knows', () => {
  const firstBlow = (initiativeTier) => {
    const units = [
      [0, 'armor', 4, 0, { hitPoints: 5 }],
      [1, 'infantry', 5, 0],
    ];
    const game = new Scenario(ROAD, units, { rules: { initiativeTier } });
    const orders = [game.attack(1, 5, 0)];
    const { actsFirst } = game.plan(1, orders).odds;
    return [actsFirst, game.play(orders).streams[0].find(({ kind }) => kind === 'struck').by];
  };
  expect(['type', 'condition'].map(firstBlow)).toEqual([
    ['we', 1],
    ['they', -1],
  ]);
});

test('a gun sent against a target stops at its range, and then fires', () => {
  const game = new Scenario('0 . . . . . . . 1', [
    [0, 'artillery', 0, 0],
    [1, 'infantry', 3, 0, HOLDS],
  ]);
  expect(game.play([game.attack(1, 3, 0)]).unit(0).hex).toBe(1);
  expect(game.play().unit(1).hitPoints).toBeLessThan(10);
});

test('the preview shows an attack that a unit will make unbidden', () => {
  const game = new Scenario(ROAD, [
    [0, 'armor', 4, 0],
    [1, 'infantry', 5, 0, HOLDS],
  ]);
  expect(game.plan(1)).toMatchObject({ target: { hex: 5 }, odds: { best: { dealt: 8 } } });
});

test('the worst odds allow for an enemy not yet assessed being dug in', () => {
  const game = new Scenario(ROAD, [
    [0, 'armor', 3, 0],
    [1, 'infantry', 5, 0, { ...HOLDS, dugIn: true }],
  ]);
  const orders = [game.attack(1, 5, 0)];
  const { worst, best } = game.plan(1, orders).odds;
  expect([worst.dealt, best.dealt]).toEqual([6, 8]);
  expect(game.play(orders).unit(1).hitPoints).toBe(4);
});

test('a target that slips away after its hunter has acted is reported lost', () => {
  const game = new Scenario('. . . . . . . 1 . . 0', [
    [0, 'artillery', 0, 0],
    [1, 'infantry', 2, 0, HOLDS],
  ]);
  game.play([game.attack(1, 2, 0)], [game.move(1, 4, 0)]);
  expect(game.view().knowledge.reports).toMatchObject([{ kind: 'taskFailed', why: 'targetLost' }]);
});

test('the wounded pass a besieged city by for one that can mend them', () => {
  const game = new Scenario('0 . . . . . 0 . . . . . 1', [
    [0, 'armor', 4, 0, { hitPoints: 2, withdrawing: true }],
    [1, 'infantry', 7, 0, HOLDS],
  ]);
  expect(game.plan(1).goal).toBe(0);
});

test('once the city that they were sent against is taken, the other attackers stay by it', () => {
  const game = new Scenario(
    `0 . . . . . . . . . 1
      . . . 1 . . . . . . .
     . . . . . . . . . . 1`,
    [
      [0, 'armor', 2, 1],
      [0, 'infantry', 3, 2],
      [1, 'infantry', 3, 1, { ...HOLDS, hitPoints: 1 }],
      [1, 'artillery', 6, 2, HOLDS],
    ],
  );
  game.play([game.attack(1, 3, 1), game.attack(2, 3, 1)]);
  expect(game.grid.distance(game.unit(0, 2).hex, game.at(3, 1))).toBe(1);
  expect(game.unit(1, 2).hitPoints).toBe(10);
});

test('two attackers are not both promised the one hex from which the target can be hit', () => {
  const game = new Scenario(ROAD, [
    [0, 'armor', 3, 0],
    [0, 'infantry', 2, 0],
    [1, 'infantry', 5, 0, HOLDS],
  ]);
  const orders = [game.attack(1, 5, 0), game.attack(2, 5, 0)];
  expect([1, 2].map((id) => game.plan(id, orders).target?.hex)).toEqual([5, undefined]);
});
