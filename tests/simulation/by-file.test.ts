import { expect, test, vi } from 'vitest';
import { botOrders } from '#core/bot/bot.ts';
import { hashState } from '#core/hash.ts';
import { lockFor } from '#p2p/files/parcel.ts';
import { toText } from '#p2p/files/text.ts';
import { annalsOf } from '#p2p/log/annals.ts';
import { foundRematch, rematchInvite } from '#p2p/rematch.ts';
import { COMMIT } from '../orders.ts';
import { BY_FILE, Circle, contentOf, playByFile, runErrands, verify } from './files.ts';
import { MemoryStore } from './device.ts';

vi.mock('@noble/ed25519', () => import('../soak/native-keys.ts'));

const EXPLORE = { kind: 'fallback', fallback: 'explore' };
const asBot = (view) => botOrders(view, 'normal').filter(({ kind }) => kind !== 'commit');
const errands = ({ status }) => status.errands.map(({ what, to }) => `${what} to ${to}`);
const turnsOf = (browsers) => browsers.map(({ status }) => status.progress.turn);

test('a standard game of four is played to its end at one send each a turn, and fits in 30 kB', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy', 'Dee'], { size: 'standard' });
  while (!browsers.some(({ status }) => status.progress.over)) {
    const sends = await playByFile(browsers, asBot);
    const { standings, outcome } = browsers[0].view;
    if (!outcome && standings.every(({ outOnTurn }) => outOnTurn === null)) expect(sends).toBe(4);
  }
  await runErrands(browsers);
  const hashes = browsers.map(({ pictures }) => pictures.at(-1).lastTurn.turnHash);
  const file = await browsers[2].session.intents.parcel('game');
  expect(hashes).toEqual(browsers.map(() => hashState(verify(file).state)));
  expect(browsers[0].view.turn).toBeGreaterThan(12);
  expect(file.length).toBeLessThanOrEqual(30_000);
});

test('each screen says who must send what to whom, and five orders fit in 400 characters', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = browsers;
  for (let turn = 0; turn < 6; turn++) await playByFile(browsers, asBot);
  expect(browsers.map(errands)).toEqual([[], ['orders to 0'], ['orders to 0']]);
  await ada.order(COMMIT);
  expect([errands(ada), ada.status.seal]).toEqual([['game to 1,2'], { dueAtMs: 24 * 3_600_000 }]);
  await runErrands(browsers);
  expect([errands(bram), bram.status.progress.awaited]).toEqual([[], [1, 2]]);

  const { units, cities } = bram.view.forces;
  const ids = units.map(({ id }) => id);
  await bram.order(
    { kind: 'task', units: ids.slice(0, 1), task: { kind: 'move', hex: cities[0].hex } },
    { kind: 'task', units: ids.slice(1, 3), task: { kind: 'move', hex: cities.at(-1).hex } },
    {
      kind: 'posture',
      units: ids,
      posture: { kind: 'advance', hex: bram.view.knowledge.cities.at(-1).hex },
    },
    { kind: 'stance', units: ids.slice(2), stance: 'evasive' },
    { kind: 'build', city: cities[0].hex, type: 'artillery' },
    COMMIT,
  );
  expect([bram.notices, bram.status.orders.length]).toEqual([[], 6]);
  const packet = await bram.send('orders');
  // The rest is for the line that says what it is.
  expect(toText(packet).length).toBeLessThanOrEqual(300);
  expect((await ada.import(packet)).outcome).toEqual({ kind: 'orders', seats: [1] });
  expect(ada.status.progress.awaited).toEqual([2]);
  await expect(cy.import(packet)).rejects.toMatchObject({ fault: 'notCloser' });
});

test('committed orders are locked, and sending them again changes nothing', async () => {
  const [ada, bram] = (await Circle.signedIn(['Ada', 'Bram', 'Cy'])).browsers;
  await bram.order(EXPLORE, COMMIT);
  await ada.import(await bram.send('orders'));
  await bram.reload();
  for (const browser of [ada, bram]) {
    await browser.order({ kind: 'revoke' });
    expect(browser.notices.at(-1)).toEqual({ kind: 'refused', reason: 'locked' });
  }
  expect(bram.status.errands).toMatchObject([{ what: 'orders', isSent: true }]);
  expect((await ada.import(await bram.send('orders'))).outcome.kind).toBe('sameOrders');
});

test('no file holds a secret key, the salt, or orders of the open turn', async () => {
  const { browsers } = await Circle.signedIn(['Ada', 'Bram', 'Cy']);
  const [ada, bram] = browsers;
  await bram.order({ kind: 'undo', keep: 0x12345678 }, COMMIT);
  const packet = await bram.send('orders');
  await ada.import(packet);
  const order = Buffer.from('12345678', 'hex');
  expect(contentOf(packet).includes(order)).toBe(true);
  const keys = browsers.map(({ session }) => session.device.membership.secretKey);
  for (const { session } of browsers) {
    const content = contentOf(await session.intents.parcel('game'));
    for (const secret of [order, ada.session.replica.post.reveal.salt, ...keys])
      expect(content.includes(Buffer.from(secret))).toBe(false);
  }
});

test('two who sign in to one seat are told so, and the second takes another', async () => {
  const circle = await Circle.lobby(['Ada'], { mode: BY_FILE, companions: ['One', 'Two'] });
  const [ada, bram, cy] = [circle.browsers[0], circle.newBrowser('Bram'), circle.newBrowser('Cy')];
  await ada.order(COMMIT);
  for (const browser of [bram, cy]) {
    await browser.import(await ada.send('game'));
    expect(browser.pictures).toEqual([]);
    await browser.do('askForSeat', 1);
    await browser.order(COMMIT);
  }
  await ada.import(await bram.send('orders'));
  await expect(ada.import(await cy.send('orders'))).rejects.toMatchObject({ fault: 'seatTaken' });
  await cy.import(await ada.send('game'));
  await cy.do('askForSeat', 2);
  await playByFile(circle.browsers);
  expect(ada.status.seats.map(({ name }) => name)).toEqual(['Ada', 'Bram', 'Cy']);
});

test('a sign-in to the wrong seat can be taken back until its orders are committed', async () => {
  const [ada, bram] = (await Circle.signedIn(['Ada', 'Bram', 'Cy'])).browsers;
  await bram.do('giveUpSeat', 1);
  await bram.reload();
  await bram.do('askForSeat', 2);
  await bram.order(COMMIT);
  await bram.do('giveUpSeat', 2);
  await ada.import(await bram.send('orders'));
  expect(ada.status.seats.map(({ isVacant }) => isVacant)).toEqual([false, true, false]);
});

test('a request goes only to those who must hear it, and with the orders if they are ready', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = browsers;
  const decree = { kind: 'rollback', turn: 1 };
  await ada.order(COMMIT);
  await runErrands(browsers);
  await bram.do('petition', decree);
  expect(errands(bram)).toEqual(['note to 0,2']);
  await cy.import(await bram.send('note'));
  expect(errands(cy)).toEqual([]);
  await cy.do('answerPetition', decree, true);
  expect(errands(cy)).toEqual(['note to 0']);
  await cy.order(COMMIT);
  expect(errands(cy)).toEqual(['orders to 0']);
});

test('a rematch by file keeps the passphrase', async () => {
  const [ada] = (await Circle.underWay(['Ada', 'Bram'])).browsers;
  const { replica, device } = ada.session;
  const membership = { ...device.membership, ...rematchInvite(device.membership) };
  ada.store = new MemoryStore();
  await foundRematch(replica.ledger, ada.store, ada.randomBytes, membership, 'tin hat');
  await ada.reload();
  await ada.order(COMMIT);
  const file = await ada.send('game');
  expect(() => verify(file)).toThrow('locked');
  expect(verify(file, lockFor(membership.gameId, 'tin hat')).state.turn).toBe(1);
});

test('with rotation each seat closes in turn, at one more send', async () => {
  const mode = { ...BY_FILE, rotates: true };
  const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy'], { mode });
  for (let turn = 0; turn < 3; turn++) expect(await playByFile(browsers)).toBe(4);
  const keys = browsers.map(({ session }) => session.device.identity.key);
  const records = await browsers[0].session.replica.ledger.records();
  expect(records.map(({ closer }) => keys.indexOf(closer))).toEqual([0, 1, 2, 0]);
});

test('chat travels along, private lines too, and a missed file strands nobody', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = browsers;
  await ada.order(COMMIT);
  await runErrands(browsers);
  await bram.say('To all');
  await bram.say('To Cy', [2]);
  await bram.order(COMMIT);
  await ada.import(await bram.send('orders'));
  await ada.move('excuse', { seat: 2, toBot: false });
  await ada.order(COMMIT);
  await bram.import(await ada.send('game'));
  await bram.order(COMMIT);
  await ada.import(await bram.send('orders'));
  await ada.move('excuse', { seat: 2, toBot: false });
  await cy.import(await ada.session.intents.parcel('game'));
  expect([cy.view.turn, cy.chat.map(({ text }) => text), ada.chat.length]).toEqual([
    4,
    ['To all', 'To Cy'],
    1,
  ]);
});

test('a bot stands in for a dropout, who can ask for the seat back', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram']);
  const [ada, bram] = browsers;
  await ada.order(COMMIT);
  await ada.move('excuse', { seat: 1, toBot: true });
  for (let turn = 0; turn < 2; turn++) await ada.order(COMMIT);
  expect(ada.view.turn).toBe(5);
  await bram.import(await ada.session.intents.parcel('game'));
  await bram.do('petition', { kind: 'recall', seat: 1 });
  await runErrands(browsers);
  await playByFile(browsers, () => [EXPLORE]);
  expect(ada.session.replica.ledger.last.record.journals[1].orders).toEqual([EXPLORE, COMMIT]);
});

test('a stalled closer is replaced by most of the others, and no order is lost', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = browsers;
  await ada.order(EXPLORE, COMMIT);
  await runErrands(browsers);
  await cy.order(EXPLORE, COMMIT);
  const decree = { kind: 'newCloser', seat: 1 };
  await bram.do('petition', decree);
  await cy.import(await bram.send('note'));
  expect(cy.status.progress.mode.closer).toBe(0);
  await cy.do('answerPetition', decree, true);
  await runErrands([bram, cy]);
  await playByFile(browsers);
  const { record } = bram.session.replica.ledger.last;
  expect(record.closer).toBe(bram.session.device.identity.key);
  expect(record.journals.map(({ orders }) => orders.length)).toEqual([2, 1, 2]);
});

test('a closer hands the role on at the end of the turn', async () => {
  const { browsers } = await Circle.signedIn(['Ada', 'Bram']);
  const [ada, bram] = browsers;
  await playByFile(browsers);
  await ada.order(COMMIT);
  await ada.do('petition', { kind: 'newCloser', seat: 1 });
  expect(ada.status.progress.mode.closer).toBe(0);
  await playByFile(browsers);
  await playByFile(browsers);
  expect([turnsOf([bram]), bram.status.progress.mode.closer]).toEqual([[4], 1]);
});

test.each([0, 2])(
  'seat %i is had back from a friend’s copy, when its browser has lost everything',
  async (lost) => {
    const circle = await Circle.underWay(['Ada', 'Bram', 'Cy']);
    const { browsers } = circle;
    await browsers[0].order(COMMIT);
    await runErrands(browsers);
    const again = circle.newBrowser('Again');
    const [one, two] = browsers.filter((one, seat) => seat !== lost && one !== again);
    await again.import(await one.session.intents.parcel('game'));
    await again.do('askForSeat', lost);
    for (const [from, to] of [
      [again, one],
      [one, two],
    ]) {
      await to.import(await from.session.intents.parcel(from.status.errands.at(-1).what));
      expect(again.pictures).toEqual([]);
      await to.do('answerClaim', to.status.claims[0].key, lost, true);
    }
    await again.import(await two.session.intents.parcel(two.status.errands.at(-1).what));
    await playByFile([again, one, two]);
    await runErrands([again, one, two]);
    await playByFile([again, one, two]);
    const { ledger } = browsers[1].session.replica;
    expect(annalsOf(ledger.position.genesis, await ledger.records())).toContainEqual({
      kind: 'seat',
      how: 'moved',
      name: browsers[lost].name,
      turn: 2,
    });
  },
);

test('a passphrase locks every file, and is asked for once on each device', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram']);
  const [ada, bram] = browsers;
  await ada.do('setPassphrase', 'open sesame');
  await ada.order(COMMIT);
  const file = await ada.send('game');
  await expect(bram.import(file)).rejects.toMatchObject({ fault: 'locked' });
  await expect(bram.import(file, { passphrase: 'open' })).rejects.toThrow('not the passphrase');
  await bram.import(file, { passphrase: 'Open sesame ' });
  await bram.order(COMMIT);
  const packet = await bram.send('orders');
  expect(() => contentOf(packet)).toThrow();
  await ada.import(packet);
  const lock = lockFor(ada.session.device.membership.gameId, 'open sesame');
  expect(verify(await ada.session.intents.parcel('game'), lock).state.turn).toBe(3);
});

test('a file that cannot be stored leaves the game as it was, and can be imported again', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram']);
  const [ada, bram] = browsers;
  await ada.order(COMMIT);
  const file = await ada.send('game');
  for (const full of ['round/1', 'seal']) {
    bram.store.refuses = (key) => key === full;
    await expect(bram.import(file)).rejects.toThrow('disk is full');
  }
  bram.store.refuses = new MemoryStore().refuses;
  expect((await bram.import(file)).outcome.kind).toBe('sealed');
});
