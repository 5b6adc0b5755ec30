import { expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';
import { checkOrder } from '../orders/check.ts';
import { Terrain } from '../terrain.ts';

const FRONT = '0 . . . . . . . 1 . . . . 1';
const HOLDS = { stance: 'defensive', reaction: 'none' };
const strike = (game, id, column) => game.move(id, column, 0, 'strike');

test('a bomber strikes what it finds at a place, and is home within its activation', () => {
  const game = new Scenario(FRONT, [
    [0, 'bomber', 0, 0],
    [1, 'armor', 5, 0, HOLDS],
  ]);
  game.play([strike(game, 1, 5)]);
  expect(game.unit(0)).toMatchObject({ hex: 0, task: null });
  expect(game.unit(1).hitPoints).toBe(4);
  expect(checkOrder(game.view(), strike(game, 1, 8))).toBe('outOfRange');
  expect(checkOrder(game.view(), game.move(1, 2, 0))).toBe('wrongKindOfUnit');
});

test('the victim sees the aircraft come and go, but not its base', () => {
  const game = new Scenario(FRONT, [
    [0, 'bomber', 0, 0],
    [1, 'armor', 6, 0, HOLDS],
  ]);
  game.play([strike(game, 1, 6)]);
  expect(game.streams[1][0]).toMatchObject({
    kind: 'spotted',
    contact: { hex: 4, identity: { type: 'bomber' } },
  });
  expect(game.streams[1].at(-1)).toEqual({ kind: 'lost', id: -1 });
  expect(game.view(1).knowledge).toMatchObject({ contacts: [], reports: [{ kind: 'airRaid' }] });
});

test('a fighter charts its way, and leaves ghosts of what it saw', () => {
  const game = new Scenario(
    FRONT,
    [
      [0, 'fighter', 0, 0, HOLDS],
      [1, 'infantry', 8, 0],
    ],
    { rules: { surveyRadius: 0 } },
  );
  const { knowledge } = game.play([strike(game, 1, 6)]).view();
  expect(knowledge.terrain[8]).toBe(Terrain.City);
  expect(knowledge.ghosts).toMatchObject([{ hex: 8, identity: { type: 'infantry' } }]);
});

test('a fighter with no Task intercepts once a turn, within 3 of its base', () => {
  const raid = (column, fighterOrders = []) => {
    const bomber = [0, 'bomber', 0, 0];
    const game = new Scenario(FRONT, [bomber, bomber, [1, 'fighter', 8, 0, HOLDS]]);
    game.play([strike(game, 1, column), strike(game, 2, column)], fighterOrders);
    return game.streams[0].filter(({ kind, id }) => kind === 'struck' && id > 0).length;
  };
  expect([
    raid(4),
    raid(5),
    raid(5, [{ kind: 'task', units: [1], task: { kind: 'wait' } }]),
  ]).toEqual([0, 1, 0]);
});

test('an aircraft rebases in as many flights as it takes, and a city holds two', () => {
  const line = ['0', ...Array(9).fill('.')];
  const bomber = [0, 'bomber', 20, 0];
  const drawing = [...line, ...line, ...line, '1 . . 1 . . 1'].join(' ');
  const rebase = (game) => game.play([game.move(1, 20, 0, 'rebase')]);
  const game = new Scenario(drawing, [[0, 'fighter', 0, 0], bomber]);
  expect([rebase(game).unit(0).hex, game.play().unit(0).hex]).toEqual([10, 20]);

  const full = rebase(new Scenario(drawing, [[0, 'fighter', 10, 0], bomber, bomber]));
  expect(full.streams[0]).toContainEqual({ kind: 'taskFailed', id: 1, why: 'noRoom' });
});
