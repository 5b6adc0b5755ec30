import { expect, test } from 'vitest';
import { turnsOf, VARIED_GAMES } from '#tests/games.ts';
import { hashState } from './hash.ts';
import { closeOrders, resolveTurn } from './turn.ts';

const [{ start, names }] = VARIED_GAMES;
const states = turnsOf(start('hash'), names).map(({ state }) => state);

/** Fixed for the whole game by its genesis, which has a hash of its own. */
const PINNED = /^\.(rules|seed|map|roles|cityCount|turnLimit)|\.name$|\.kind$/;

function* leaves(value, path = '') {
  const entries = ArrayBuffer.isView(value) ? [[7, value[7]]] : Object.entries(value);
  for (const [key, child] of entries) {
    const childPath = `${path}.${/^\d+$/.test(key) ? '*' : key}`;
    if (PINNED.test(childPath) || child === null) continue;
    if (typeof child === 'object') yield* leaves(child, childPath);
    else yield { holder: value, key, path: childPath };
  }
}

test('the turn hash notices a change to any field of the state', () => {
  const tried = new Set();
  for (const state of states.map((state) => structuredClone(state))) {
    const hash = hashState(state);
    for (const { holder, key, path } of leaves(state)) {
      if (tried.has(path)) continue;
      tried.add(path);
      const value = holder[key];
      holder[key] = typeof value === 'boolean' ? !value : value + 1;
      expect(hashState(state), path).not.toBe(hash);
      holder[key] = value;
    }
  }
  expect([...tried]).toContain('.seats.*.knowledge.contacts.*.condition.hitPoints');
});

test('resolving a turn leaves the state that it started from untouched', () => {
  const state = states[8];
  const copy = structuredClone(state);
  resolveTurn(closeOrders(state, [[{ kind: 'concede', concede: true }], [], [], []]));
  expect(state).toEqual(copy);
});
