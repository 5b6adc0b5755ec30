import 'fake-indexeddb/auto';
import { forceCloseDatabase } from 'fake-indexeddb';
import { unwrap } from 'idb';
import { expect, test, vi } from 'vitest';
import { StoreError } from '#p2p/store.ts';
import { withDatabase } from './database.ts';
import { deleteGame } from './game-list.ts';
import { claimGame, readSaved } from './game-store.ts';

test('once a newer tab has a game, an older one cannot write to it, and is told', async () => {
  const onLost = vi.fn();
  const older = await claimGame('tabs', onLost);
  const newer = await claimGame('tabs');
  await newer.write(['host', 'newer']);
  await expect(older.write(['host', 'older'])).rejects.toThrow(StoreError);
  expect(onLost).toHaveBeenCalled();
  expect(await newer.read('host')).toBe('newer');
});

test('a write that fails part way keeps none of its changes', async () => {
  const store = await claimGame('atomic');
  await expect(store.write(['host', 'first'], ['lobby', () => 'cannot be stored'])).rejects.toThrow(
    StoreError,
  );
  expect(await store.read('host')).toBeUndefined();
});

test('a connection that the browser drops is opened again', async () => {
  const store = await claimGame('dropped');
  const db = await withDatabase(async (db) => unwrap(db));
  const closed = new Promise((resolve) => db.addEventListener('close', resolve));
  forceCloseDatabase(db);
  await closed;
  await store.write(['host', 'still here']);
  expect(await store.read('host')).toBe('still here');
});

test('so is one that it closes without a word', async () => {
  const store = await claimGame('closed');
  await withDatabase(async (db) => db.close());
  await store.write(['host', 'still here']);
  expect(await store.read('host')).toBe('still here');
});

test('on a full disk a game still opens, and saves again once there is room', async () => {
  const older = await claimGame('full');
  await older.write(['host', 'before']);
  const put = vi.spyOn(globalThis.IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  const store = await claimGame('full');
  await expect(store.write(['host', 'during'])).rejects.toThrow('QuotaExceededError');
  expect(await store.read('host')).toBe('before');
  put.mockRestore();
  await store.write(['host', 'after']);
  await expect(older.write(['host', 'older'])).rejects.toThrow('another tab');
  expect(await store.read('host')).toBe('after');
});

test('deleting a game removes all of it, and nothing of any other', async () => {
  for (const gameId of ['game', 'game2'])
    await (await claimGame(gameId)).write(['host', 1], ['round/1', 2]);
  await deleteGame('game');
  const contents = (gameId) =>
    Promise.all(['host', 'round/1'].map((key) => readSaved(gameId, key)));
  expect(await contents('game')).toEqual([undefined, undefined]);
  expect(await contents('game2')).toEqual([1, 2]);
});
