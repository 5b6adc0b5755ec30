import { expect, test } from 'vitest';
import { Scenario } from '#tests/scenario.ts';
import { eventsOf } from './events.ts';

test('each side is told a turn in its own words, and a right-to-left name stays in its place', () => {
  const game = new Scenario('0 . 1 . 1', [
    [0, 'armor', 1, 0],
    [1, 'infantry', 2, 0, { hitPoints: 1 }],
  ]);
  const before = [game.view(0), game.view(1)];
  game.play([game.attack(1, 2, 0)]);
  const told = (seat) => {
    const picture = {
      view: game.view(seat),
      lastTurn: { before: before[seat], stream: game.streams[seat] },
    };
    return eventsOf(picture, [{ name: 'Ada' }, { name: 'برام' }]).map(({ text, hex, tone }) => [
      text,
      hex,
      tone,
    ]);
  };
  expect(told(0)).toEqual([
    ['Your armor destroys \u2068برام\u2069’s infantry', 2, 'kill'],
    ['You take City 2', 2, 'gain'],
  ]);
  expect(told(1)).toEqual([
    ['Ada’s armor destroys your infantry', 2, 'kill'],
    ['Ada takes City 2 from you', 2, 'loss'],
  ]);
});
