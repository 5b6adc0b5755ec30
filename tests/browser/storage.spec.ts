import { expect } from '@playwright/test';
import { runCommand } from '../command.ts';
import { launch, readStore, storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

/** Runs in the worker: every transaction that writes is refused, as it is on a full disk. */
function fillDisk(isFull) {
  const { prototype } = globalThis.IDBObjectStore;
  globalThis.realPut ??= prototype.put;
  const refuse = () => {
    throw new DOMException('', 'QuotaExceededError');
  };
  prototype.put = isFull ? refuse : globalThis.realPut;
}

/** Runs in the worker: the connection is closed under the next transaction, with no event. */
function dropConnection() {
  const { prototype } = globalThis.IDBDatabase;
  const { transaction } = prototype;
  prototype.transaction = function (...args) {
    prototype.transaction = transaction;
    globalThis.wasDropped = true;
    this.close();
    return transaction.apply(this, args);
  };
}

test('a dropped database is opened again, and a full one is owned up to, with an export', async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  await launch(host, guest, server.localUrl);
  const [worker] = host.page.workers();
  await worker.evaluate(dropConnection);
  for (const player of [host, guest]) await player.press('Commit orders');
  await Promise.all([host.awaitTurn(2), guest.awaitTurn(2)]);
  expect(await worker.evaluate('wasDropped')).toBe(true);
  await expect(host.page.getByRole('alert')).toBeHidden();

  await worker.evaluate(fillDisk, true);
  await host.press('Commit orders');
  await expect(host.page.getByText('That order could not be saved.')).toBeVisible();
  await expect(host.page.getByRole('alert')).toContainText('could not save the game');
  await expect(host.connection).toHaveText('Cannot save');
  await expect(host.page.getByRole('img', { name: 'committed' })).toHaveCount(0);

  const saving = host.page.waitForEvent('download');
  await host.press('Export game');
  const file = await saving;
  expect(file.suggestedFilename()).toMatch(/turn 2, Ada, Bram\.elcgame$/);
  const { genesis, turns } = await storedLog(guest);
  expect(JSON.parse(runCommand('verify', await file.path(), '--json').stdout)).toEqual({
    gameId: genesis.charter.gameId,
    turns: 1,
    turnHash: turns[0].turnHash,
  });

  await worker.evaluate(fillDisk, false);
  await expect(host.page.getByRole('alert')).toBeHidden();
  for (const player of [host, guest]) await player.press('Commit orders');
  await Promise.all([host.awaitTurn(3), guest.awaitTurn(3)]);
});

test('only plain data is stored, keys as bytes, and the browser is asked to keep it', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', PHONE);
  const { page } = player;
  await page.addInitScript(() => {
    globalThis.navigator.storage.persist = async () => (globalThis.wasAsked = true);
  });
  // Every field of the setup is reactive, and so is changed here on its way to the worker.
  await player.arrive(server.localUrl);
  await player.press('Hot seat');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bram');
  await page.getByRole('combobox', { name: 'Bots' }).selectOption('1');
  await page.getByRole('radio', { name: 'Pangaea' }).tap();
  await player.press('Start game');
  for (const name of ['Ada', 'Bram']) {
    await player.press(`I am ${name}`);
    await player.sendUnit();
    await player.press('Commit orders');
  }
  await expect.poll(() => page.evaluate('globalThis.wasAsked')).toBe(true);

  const survey = `(async () => {
    const readStore = ${readStore};
    const kinds = new Set();
    const visit = (value) => {
      if (typeof value !== 'object' || value === null) return;
      kinds.add(value.constructor.name);
      Object.values(value).forEach(visit);
    };
    const saved = await readStore('saved');
    visit([saved, await readStore('summaries')]);
    const { secretKey } = saved.find(([[, key]]) => key === 'membership')[1];
    return { kinds: [...kinds].sort(), key: [secretKey.constructor.name, secretKey.length] };
  })()`;
  expect(await page.evaluate(survey)).toEqual({
    kinds: ['Array', 'Object', 'Uint16Array', 'Uint8Array'],
    key: ['Uint8Array', 32],
  });
});
