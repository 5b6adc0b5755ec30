// What players have stored must open in every release. Never change these fixtures: add to them.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { COMMIT } from '../orders.ts';
import { runCommand } from '../command.ts';
import { fixture, restore } from './database.ts';

const { passphrase, files, databases } = JSON.parse(fixture('expected.json'));
const PATIENCE = { timeout: 30_000 };
let api;

beforeEach(async () => {
  globalThis.indexedDB = new IDBFactory();
  vi.resetModules();
  ({ api } = await import('#src/worker/api.ts'));
});

/** Opens a game as the page does, and keeps what the page would be told. */
async function open(gameId) {
  const page = { ask: (name, ...args) => api.intend(1, name, args), chat: [] };
  await api.open(1, gameId, ({ update }) => {
    for (const part of ['status', 'picture', 'chat']) page[part] = update?.[part] ?? page[part];
  });
  onTestFinished(() => api.close(1, false));
  return page;
}

async function bringIn(name, answers) {
  const [parcel] = api.parcelsIn(fixture(name));
  const result = await api.importParcel(parcel.value, { name: 'Dee', ...answers }, () => {});
  expect(result.fault).toBeUndefined();
  return result.value;
}

/** Takes every seat to this device, if they are not there, and plays two more turns. */
async function playOn(page) {
  const { turn, mode } = page.status.progress;
  if (mode.kind !== 'local' || page.status.seats.every(({ here }) => !here))
    await page.ask('enactAlone', { kind: 'recover' });
  await vi.waitFor(
    async () => {
      const { handOff, seat, progress } = page.status;
      if (handOff?.seat != null) await page.ask('takeChair', handOff.seat, '1234');
      else if (seat !== null) await page.ask('order', seat, progress.turn, [COMMIT]);
      expect(progress.turn).toBeGreaterThanOrEqual(turn + 2);
    },
    { ...PATIENCE, interval: 5 },
  );
}

describe.each(Object.entries(files))('%s', (name, { over, ...expected }) => {
  test('verifies, to the hash that it had', () => {
    const args = ['--json', '--passphrase', passphrase, `tests/frozen/format-1/${name}`];
    expect(JSON.parse(runCommand('verify', ...args).stdout)).toEqual(expected);
  });

  test(over ? 'imports and replays' : 'imports and plays on', async () => {
    const page = await open((await bringIn(name, { passphrase })).gameId);
    expect(page.status.progress).toMatchObject({ turn: expected.turns + 1, over });
    if (over) expect((await api.history(1)).holdings).toHaveLength(expected.turns + 1);
    else await playOn(page);
  });
});

describe.each(Object.entries(databases))('%s', (name, { gameId, packet, ...expected }) => {
  test('opens whole, and plays on', async () => {
    await restore(name);
    expect(await api.listGames()).toMatchObject([{ gameId, progress: { turn: expected.turn } }]);
    const page = await open(gameId);
    const { handOff } = page.status;
    if (handOff) await page.ask('takeChair', handOff.seat, '1234');
    const { status, picture, chat } = page;
    expect({
      turn: picture.view.turn,
      turnHash: picture.lastTurn.turnHash,
      mode: status.progress.mode.kind,
      seat: status.seat,
      orders: status.orders,
      chat: chat.map(({ text }) => text),
      annals: (await api.annals(1)).length,
      hasPin: status.hasPin,
      hasPassphrase: status.hasPassphrase,
      isWatched: status.gallery !== null,
    }).toEqual(expected);
    await playOn(page);
  });

  if (!packet) return;
  test('takes the orders that were sent for it', async () => {
    await restore(name);
    await bringIn(packet);
    expect((await open(gameId)).picture.view.turn).toBe(expected.turn + 1);
  });
});
