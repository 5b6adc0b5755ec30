import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hashState } from '#core/hash.ts';
import { exportGame } from '#p2p/files/game-file.ts';
import { toText } from '#p2p/files/text.ts';
import { formatInvite, parseInvite, roomName } from '#p2p/invite.ts';
import { hindsightOf, historyOf } from '#p2p/log/history.ts';
import { foundRematch, rematchInvite } from '#p2p/rematch.ts';
import { runCommand } from '../command.ts';
import { COMMIT } from '../orders.ts';
import { MemoryStore } from './device.ts';
import { contentOf, verify } from './files.ts';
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

test('a replay gives any turn as a seat saw it, or as it was', async () => {
  const party = await Party.game(['Ada'], { bots: ['hard', 'hard'] });
  const [ada] = party.browsers;
  const { ledger } = ada.session.replica;
  await expect(hindsightOf(ledger, 1, 1)).rejects.toThrow('only when the game is over');
  while (!ada.view.outcome) await party.commitAll();
  for (const picture of ada.pictures.toReversed()) {
    const { turn } = picture.view;
    expect(await hindsightOf(ledger, turn, 0)).toEqual(picture);
    const { view, lastTurn } = await hindsightOf(ledger, turn, null);
    const places = new Map(lastTurn?.before.knowledge.contacts.map(({ id, hex }) => [id, hex]));
    for (const seen of lastTurn?.stream ?? []) {
      if (seen.kind === 'spotted') places.set(seen.contact.id, seen.contact.hex);
      if (seen.kind === 'moved') places.set(seen.id, seen.path.at(-1));
      if (seen.kind === 'destroyed' || seen.kind === 'disbanded') places.delete(seen.id);
    }
    if (lastTurn)
      expect(places).toEqual(new Map(view.knowledge.contacts.map(({ id, hex }) => [id, hex])));
  }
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

test('a finished game is exported from a full disk, holds no secret, and verifies as a file or as text', async () => {
  const [ada] = (await finishedGame()).browsers;
  const { replica, device } = ada.session;
  ada.store.refuses = () => true;
  const bytes = await exportGame(device, replica);
  const { turnHash } = ada.pictures.at(-1).lastTurn;
  expect(hashState(verify(bytes).state)).toBe(turnHash);
  const content = contentOf(bytes);
  expect(content.includes('Well played')).toBe(true);
  for (const secret of [device.membership.secretKey, device.membership.roomSecret]) {
    expect(content.includes(Buffer.from(secret))).toBe(false);
  }

  const path = join(mkdtempSync(join(tmpdir(), 'export-')), 'renamed.txt');
  for (const form of [bytes, `Here it is:\r\n${toText(bytes)}\r\n`]) {
    writeFileSync(path, form);
    expect(JSON.parse(runCommand('verify', path, '--json').stdout)).toEqual({
      gameId: device.membership.gameId,
      turns: 6,
      turnHash,
    });
  }
  expect(runCommand('verify', `${path}.gone`)).toMatchObject({ status: 1, stdout: '' });
});
