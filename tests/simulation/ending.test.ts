import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashState } from '#core/hash.ts';
import { exportGame, verifyGameFile, writeGameFile } from '#p2p/files/game-file.ts';
import { inflate } from '#p2p/deflate.ts';
import { formatInvite, parseInvite, roomName } from '#p2p/invite.ts';
import { historyOf } from '#p2p/log/history.ts';
import { foundRematch, rematchInvite } from '#p2p/rematch.ts';
import { runCommand } from '../command.ts';
import { COMMIT } from '../orders.ts';
import { MemoryStore } from './device.ts';
import { Party } from './party.ts';

async function finishedGame() {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada, bram] = party.browsers;
  for (let turn = 0; turn < 5; turn++) await party.commitAll();
  await expect(historyOf(ada.session.replica.ledger)).rejects.toThrow('only when the game is over');
  await bram.say('Well played');
  await bram.order({ kind: 'concede', concede: true }, COMMIT);
  await ada.order(COMMIT);
  return party;
}

test('the fog lifts only at the end, on what each seat really held', async () => {
  const [ada, bram] = (await finishedGame()).browsers;
  const { holdings } = await historyOf(ada.session.replica.ledger);
  const places = ({ cities, units }) => [
    cities.map((city) => city.hex ?? city),
    units.map(({ hex }) => hex),
  ];
  expect(holdings.map((seats) => places(seats[1]))).toEqual(
    bram.pictures.map(({ view }) => places(view.forces)),
  );
});

test('a rematch seats the same people with no new invite, whoever goes first', async () => {
  const party = await finishedGame();
  const [ada, bram] = party.browsers;
  const goToRematch = async (browser) => {
    const { membership } = browser.session.device;
    const next = new MemoryStore();
    await foundRematch(browser.session.replica.ledger, next, browser.randomBytes, {
      ...membership,
      ...rematchInvite(membership),
    });
    await browser.move('rematch');
    browser.store = next;
    await browser.reload();
  };
  expect(ada.status.seats.map(({ ready }) => ready)).toEqual([false, false]);
  await goToRematch(bram);
  expect(ada.status.seats.map(({ ready }) => ready)).toEqual([false, true]);
  await goToRematch(ada);
  await party.wait(3000);
  expect(bram.status.seats.map(({ name, ready }) => [name, ready])).toEqual([
    ['Ada', true],
    ['Bram', false],
  ]);
  await bram.act({ kind: 'ready', ready: true });
  await ada.act({ kind: 'launch' });
  await party.commitAll();
  expect(bram.view.turn).toBe(2);

  const next = rematchInvite(party.invite);
  expect(parseInvite(formatInvite(next))).toEqual(next);
  expect(new Set([party.invite, next, rematchInvite(next)].map(roomName)).size).toBe(3);
});

test('an exported game verifies, holds no secret, and names what has been changed', async () => {
  const [ada] = (await finishedGame()).browsers;
  const { replica, device } = ada.session;
  ada.store.refuses = () => true;
  const bytes = await exportGame(replica);
  const { turnHash } = ada.pictures.at(-1).lastTurn;
  expect(hashState(verifyGameFile(bytes).state)).toBe(turnHash);
  const content = Buffer.from(inflate(bytes.subarray(7), Infinity));
  expect(content.includes('Well played')).toBe(true);
  for (const secret of [device.membership.secretKey, device.membership.roomSecret]) {
    expect(content.includes(Buffer.from(secret))).toBe(false);
  }

  const { genesis } = replica.ledger.position;
  const game = {
    genesis,
    turns: await replica.ledger.closedTurns(),
    chat: replica.transcript.lines,
  };
  const changed = (change) => writeGameFile({ ...game, ...change });
  for (const [file, cause] of [
    [Buffer.from('Dear Ada'), 'not an Every Last City game'],
    [bytes.with(6, 9), 'format 9'],
    [bytes.subarray(0, 200), 'cut short'],
    [changed({ genesis: { ...genesis, charter: { ...genesis.charter, seed: 'x' } } }), 'setup'],
    [changed({ turns: game.turns.toSpliced(1, 1) }), 'Turn 3 does not replay'],
    [changed({ chat: [{ ...game.chat[0], text: 'I cheated' }] }), 'chat'],
  ]) {
    expect(() => verifyGameFile(file)).toThrow(cause);
  }

  const path = join(mkdtempSync(join(tmpdir(), 'export-')), 'renamed.txt');
  writeFileSync(path, bytes);
  expect(JSON.parse(runCommand('verify', path, '--json').stdout)).toEqual({
    gameId: genesis.charter.gameId,
    turns: 6,
    turnHash,
  });
  expect(runCommand('verify', `${path}.gone`)).toMatchObject({ status: 1, stdout: '' });
});
