import { expect, test } from 'vitest';
import { viewOf } from '#core/state.ts';
import { turnsOf, ALL_GAMES } from '#tests/games.ts';
import { sceneOf } from '../board/scene.ts';
import { terrainOf } from '../board/tiles.ts';
import { Film } from './film.ts';
import { LONGEST_MS, timelineOf } from './timeline.ts';

const summary = ({ pieces, tiles }) => ({
  terrain: tiles.map(terrainOf).join(''),
  pieces: [...pieces]
    .map(([id, { at, type, owner }]) => [id, Math.round(at.x), Math.round(at.y), type, owner])
    .sort(([a], [b]) => a - b),
});

test.each(ALL_GAMES)(
  'playing a stream over one view ends exactly on the next, in time: $names',
  ({ start, names }) => {
    let state = start('film');
    for (const turn of turnsOf(state, names)) {
      turn.streams.forEach((stream, seat) => {
        const after = viewOf(turn.state, seat);
        const film = new Film(viewOf(state, seat), after, timelineOf(stream));
        expect(film.timeline.lengthMs).toBeLessThanOrEqual(LONGEST_MS + 1);
        expect(summary(film.sceneAt(film.timeline.lengthMs))).toEqual(summary(sceneOf(after)));
      });
      state = turn.state;
    }
  },
);

test('quiet moves play together, and a blow waits for them', () => {
  const { cues } = timelineOf([
    { kind: 'moved', id: 1, path: [1, 2] },
    { kind: 'moved', id: 2, path: [5] },
    { kind: 'struck', id: -1, by: 2, wound: null },
    { kind: 'moved', id: 3, path: [9] },
  ]);
  expect(cues.map(({ startMs }) => startMs)).toEqual([0, 0, cues[0].endMs, cues[2].endMs]);
});
