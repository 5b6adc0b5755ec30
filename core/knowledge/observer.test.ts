import { expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';
import { Terrain } from '../terrain.ts';
import { isVisible } from '../view/view.ts';

const ROAD = '0 . . . . . . . . . . . . . . 1';
const FOG = { rules: { surveyRadius: 0 } };
const HOLDS = { stance: 'defensive' };

test('a hex is unknown, then visible, then remembered with its date', () => {
  const game = new Scenario(ROAD, [[0, 'armor', 2, 0]], FOG);
  expect(game.view().knowledge.terrain[7]).toBe(Terrain.Unknown);
  expect(isVisible(game.play([game.move(1, 5, 0)]).view(), 7)).toBe(true);
  const { knowledge } = game
    .play([game.move(1, 2, 0)])
    .play()
    .view();
  expect([knowledge.terrain[7], knowledge.seenOn[7]]).toEqual([Terrain.Plains, 2]);
});

test('an enemy is a Trace, a Sighting or an Assessment as it is nearer', () => {
  const seenAt = (column) =>
    new Scenario(
      ROAD,
      [
        [0, 'infantry', 4, 0],
        [1, 'armor', column, 0, { hitPoints: 6 }],
      ],
      FOG,
    ).contactAt(column, 0);
  expect(seenAt(8)).toBeUndefined();
  expect(seenAt(7)).toMatchObject({ identity: null, condition: null });
  expect(seenAt(6)).toMatchObject({ identity: { owner: 1, type: 'armor' }, condition: null });
  expect(seenAt(5).condition).toMatchObject({ hitPoints: 6, stance: 'aggressive' });
});

test('a lost Contact leaves a dated ghost, which fades', () => {
  const game = new Scenario(
    ROAD,
    [
      [0, 'infantry', 4, 0, HOLDS],
      [1, 'armor', 6, 0],
    ],
    FOG,
  );
  game.play([], [game.move(1, 9, 0)]);
  expect(game.streams[0]).toEqual([
    { kind: 'moved', id: -1, path: [7] },
    { kind: 'lost', id: -1 },
  ]);
  expect(game.view().knowledge.ghosts).toMatchObject([
    { hex: 7, turn: 1, identity: { type: 'armor' } },
  ]);
  expect(game.play().play().play().view().knowledge.ghosts).toEqual([]);
});

test('a seat that saw nothing gets an empty stream, and keeps its old news of a city', () => {
  const game = new Scenario('0 . . . . . C . . . . 1', [[1, 'infantry', 7, 0]]);
  game.play([], [game.move(1, 6, 0)]);
  expect(game.streams[0]).toEqual([]);
  expect(game.view().knowledge.cities.find(({ hex }) => hex === 6).owner).toBeNull();
});

test('a Contact’s id says nothing of its owner’s other units', () => {
  const hidden = [12, 13, 14].map((column) => [1, 'infantry', column, 0]);
  const game = new Scenario(ROAD, [...hidden, [1, 'armor', 2, 0]], FOG);
  expect(game.view().knowledge.contacts.map(({ id }) => id)).toEqual([-1]);
});

test('a city out of sight is known to have fallen if a tracked enemy is in it', () => {
  const game = new Scenario('0 . . C . . . . 1', [[1, 'infantry', 2, 0]]);
  game.play([], [game.move(1, 3, 0)]);
  expect(isVisible(game.view(), 3)).toBe(false);
  expect(game.view().knowledge.cities.find(({ hex }) => hex === 3).owner).toBe(1);
});
