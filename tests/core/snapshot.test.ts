import { deserialize, serialize } from 'node:v8';
import { expect, test, vi } from 'vitest';
import { turnsOf, ALL_GAMES } from '../games.ts';

test.each(ALL_GAMES)(
  'a game restored from a snapshot goes on exactly as one that never stopped: $names',
  async ({ start, names }) => {
    const unbroken = turnsOf(start('snapshot'), names);
    for (const stop of [0, unbroken.length >> 1, unbroken.length - 2]) {
      // Fresh modules, so that nothing can carry over in a cache.
      vi.resetModules();
      const restarted = await import('../games.ts');
      const resumed = restarted.turnsOf(deserialize(serialize(unbroken[stop].state)), names);
      expect(resumed.length).toBeGreaterThan(0);
      expect(JSON.stringify(resumed)).toBe(JSON.stringify(unbroken.slice(stop + 1)));
    }
  },
);
