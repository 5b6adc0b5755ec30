import { describe, expect, test, vi } from 'vitest';
import { botOrders } from '#core/bot/bot.ts';
import { hashState } from '#core/hash.ts';
import { newGame } from '#core/setup.ts';
import { viewOf } from '#core/state.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import { abandonHistory } from '#p2p/log/abandon.ts';
import { annalsOf } from '#p2p/log/annals.ts';
import { signDecree } from '#p2p/log/decree.ts';
import { setupOf } from '#p2p/log/genesis.ts';
import { MAX_PETITIONS, signAnswer } from '#p2p/log/petition.ts';
import { checkJournal } from '#p2p/log/turn.ts';
import { COMMIT } from '../orders.ts';
import { BY_FILE, Circle, playByFile, runErrands, verify } from './files.ts';
import { LOCAL, Party } from './party.ts';

vi.mock('@noble/ed25519', () => import('../soak/native-keys.ts'));

const EXPLORE = { kind: 'fallback', fallback: 'explore' };
const LIVE = { kind: 'live', pace: 'none' };
const GATHER = { kind: 'gather' };
const to = (mode, vacate = []) => ({ kind: 'switch', mode, vacate });
const asBot = (view) => botOrders(view, 'normal').filter(({ kind }) => kind !== 'commit');
const modesOf = (browsers) => browsers.map(({ status }) => status.progress.mode.kind);
const turnsOf = (browsers) => browsers.map(({ status }) => status.progress.turn);
const missed = (browsers) =>
  browsers.flatMap(({ notices }) => notices.filter(({ kind }) => kind === 'ordersMissed'));
const annals = async ({
  session: {
    replica: { ledger },
  },
}) => annalsOf(ledger.position.genesis, await ledger.records());

async function playHotSeat(browser) {
  const { turn } = browser.status.progress;
  while (browser.status.progress.turn === turn) {
    await browser.takeChair();
    await browser.order(...asBot(browser.view), COMMIT);
  }
}

async function playLive(browsers) {
  for (const browser of browsers) await browser.order(...asBot(browser.view), COMMIT);
}

test.each(['standard', 'couriers'])(
  'a %s game by hot seat, live, file, live and hot seat comes to the hash that one mode gives',
  async (rules) => {
    const party = await Party.lobby(['Ada'], { mode: LOCAL, companions: ['Bram', 'Cy'], rules });
    const [ada] = party.browsers;
    await playHotSeat(ada);
    await ada.do('petition', to(LIVE, [1, 2]));
    for (const [index, name] of ['Bram', 'Cy'].entries()) {
      const friend = await party.join(name);
      await friend.do('askForSeat', index + 1);
      await ada.do('answerClaim', ada.status.claims[0].key, index + 1, true);
    }
    const { browsers } = party;
    const [, bram, cy] = browsers;
    await playLive(browsers);
    await bram.do('petition', to({ ...BY_FILE, closer: 1 }));
    await party.wait(7000);
    expect(browsers.map(({ status }) => status.room)).toEqual([null, null, null]);
    for (let turn = 0; turn < 2; turn++) await playByFile(browsers, asBot);
    await bram.order(...asBot(bram.view), COMMIT);
    await runErrands(browsers);
    await cy.do('petition', to(LIVE));
    await playByFile(browsers, asBot);
    await runErrands(browsers);
    await party.wait(2000);
    await playLive(browsers);
    await cy.do('petition', GATHER);
    for (const browser of [ada, bram]) await browser.do('answerPetition', GATHER, true);
    await playHotSeat(cy);
    await party.wait(7000);
    expect([ada.status.seat, bram.status.seat, missed(browsers)]).toEqual([null, null, []]);

    const { position } = cy.session.replica.ledger;
    let state = newGame(setupOf(position.genesis.charter));
    while (state.turn < 8) {
      const orders = state.seats.map((_, seat) => [...asBot(viewOf(state, seat)), COMMIT]);
      ({ state } = resolveTurn(closeOrders(state, orders)));
    }
    expect(hashState(verify(await cy.session.intents.parcel('game')).state)).toBe(hashState(state));
    const decrees = (await annals(cy)).filter(({ kind }) => kind === 'decree');
    expect(
      decrees.map(({ turn, by, decree }) => [turn, by, decree.mode?.kind ?? decree.kind]),
    ).toEqual([
      [2, 'Ada', 'live'],
      [3, 'Bram', 'file'],
      [6, 'Cy', 'live'],
      [7, 'Cy', 'gather'],
    ]);
    // Each device has been shown only the seats that it was given.
    const seen = browsers.map(({ pictures }) => pictures.filter((one) => one?.view.turn > 1));
    expect(seen.slice(0, 2).map((all) => [...new Set(all.map(({ view }) => view.seat))])).toEqual([
      [0],
      [1],
    ]);
  },
);

describe('a switch that is asked for mid-turn', () => {
  test.each([to(BY_FILE), GATHER])(
    'waits for the turn, through a change of host: $kind',
    async (decree) => {
      const party = await Party.game(['A', 'B', 'C']);
      const { browsers } = party;
      const [a, b, c] = browsers;
      await c.order(EXPLORE);
      await b.do('petition', decree);
      for (const browser of [a, c]) await browser.do('answerPetition', decree, true);
      await a.exit();
      await a.open();
      expect(modesOf(browsers)).toEqual(['live', 'live', 'live']);
      await party.commitAll();
      const mode = decree.mode?.kind ?? 'local';
      expect([modesOf(browsers), turnsOf(browsers)]).toEqual([
        [mode, mode, mode],
        [2, 2, 2],
      ]);
      expect(b.store.data.get('round/1').journals[2].orders).toEqual([EXPLORE, COMMIT]);
    },
  );

  test('can be refused meanwhile', async () => {
    const party = await Party.game(['A', 'B']);
    const [a, b] = party.browsers;
    await b.order(EXPLORE);
    await a.do('petition', to(BY_FILE));
    await b.do('answerPetition', to(BY_FILE), false);
    await party.commitAll();
    expect([modesOf([a, b]), a.notices]).toMatchObject([
      ['live', 'live'],
      [{ kind: 'petitionRefused' }],
    ]);
  });
});

test('with the server gone, one player moves the game to files, and orders given live still count once', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const { browsers } = party;
  const [a, b, c] = browsers;
  await b.order(EXPLORE, COMMIT);
  for (let again = 0; again < 2; again++) await b.reload();
  await c.order(EXPLORE);
  party.setServer(false);
  for (const browser of browsers) await browser.reload();
  await a.do('enactAlone', to(BY_FILE));
  await playByFile(browsers);
  const { journals } = a.session.replica.ledger.last.record;
  expect(journals.map(({ orders }) => orders)).toEqual([
    [COMMIT],
    [EXPLORE, COMMIT],
    [EXPLORE, COMMIT],
  ]);
  await expect(a.import(await b.send('orders'))).rejects.toMatchObject({ fault: 'late' });
  expect([a.view.turn, missed(browsers)]).toEqual([2, []]);
});

test('a device that missed the file follows the game online by its invite', async () => {
  const circle = await Circle.underWay(['Ada', 'Bram']);
  const [ada, bram] = circle.browsers;
  circle.setServer(true);
  await ada.do('petition', to(LIVE));
  await bram.do('seekHost');
  await circle.until(() => bram.status.host);
  await circle.commitAll();
  expect(turnsOf([ada, bram])).toEqual([3, 3]);
});

test('a catch-up that is cut off in a stretch of hot seat is taken up again', async () => {
  const party = await Party.lobby(['Ada'], { mode: LOCAL, companions: ['Bram'] });
  const [ada] = party.browsers;
  for (let turn = 0; turn < 2; turn++) await playHotSeat(ada);
  await ada.do('petition', to(LIVE, [1]));
  const bram = await party.join('Bram');
  bram.store.refuses = (key) => key === 'round/2';
  await bram.do('askForSeat', 1);
  await ada.do('answerClaim', ada.status.claims[0].key, 1, true);
  expect(modesOf([bram])).toEqual(['local']);
  bram.store.refuses = () => false;
  await bram.reload();
  await party.commitAll();
  expect(turnsOf([ada, bram])).toEqual([4, 4]);
});

test('a game by file comes to one device only with everyone’s signature', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = browsers;
  await ada.order(COMMIT);
  await runErrands(browsers);
  await bram.do('petition', GATHER);
  await expect(bram.session.replica.enact(bram.session.replica.petition)).rejects.toThrow('leave');
  await runErrands(browsers);
  for (const browser of [ada, cy]) await browser.do('answerPetition', GATHER, true);
  await playByFile(browsers);
  await runErrands(browsers);
  expect([modesOf([bram]), bram.status.handOff?.seat, bram.status.seat]).toEqual([
    ['local'],
    0,
    null,
  ]);
});

test('orders that are waiting for a seal are played before the game leaves files', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const { browsers } = party;
  const [ada, bram] = browsers;
  await ada.do('petition', to(BY_FILE));
  await bram.order(EXPLORE, COMMIT);
  await ada.do('petition', GATHER);
  await runErrands(browsers);
  await bram.do('answerPetition', GATHER, true);
  await playByFile(browsers);
  await runErrands(browsers);
  expect(ada.session.replica.ledger.last.record.journals[1].orders).toEqual([EXPLORE, COMMIT]);
  expect([modesOf(browsers), missed(browsers)]).toEqual([['local', 'local'], []]);
});

test('a player who has agreed by file to hot seat is not let give orders that would be left behind', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada, bram] = party.browsers;
  await ada.do('petition', to(BY_FILE));
  await ada.do('petition', GATHER);
  await runErrands(party.browsers);
  await bram.do('answerPetition', GATHER, true);
  await bram.order(EXPLORE);
  expect(bram.notices.at(-1)).toEqual({ kind: 'refused', reason: 'moving' });
});

test('no petition’s number can shut out later ones', async () => {
  const party = await Party.game(['A', 'B']);
  const [a, b] = party.browsers;
  const { replica, device } = b.session;
  const question = {
    after: 0,
    turn: 1,
    number: MAX_PETITIONS,
    by: device.identity.key,
    decree: GATHER,
  };
  const answers = [signAnswer(replica.position, question, device, true)];
  b.session.guest.host.send({ type: 'petition', petition: { ...question, answers } });
  await party.settle();
  expect(a.status.petition).toBeNull();
});

describe('a device with a copy and no key', () => {
  test('sees no seat, until it takes them all over in everyone’s sight', async () => {
    const party = await Party.game(['A', 'B']);
    const [a, b] = party.browsers;
    await party.commitAll();
    const tablet = party.newBrowser('Tablet');
    expect(await tablet.import(await a.session.intents.parcel('game'))).toMatchObject({
      hasSeat: false,
    });
    expect([tablet.pictures, tablet.status.doorway.turn]).toEqual([[], 2]);
    await tablet.do('enactAlone', { kind: 'recover' });
    await playHotSeat(tablet);
    expect((await annals(tablet)).at(-1)).toMatchObject({ decree: { kind: 'recover' }, turn: 2 });

    const file = await tablet.session.intents.parcel('game');
    expect((await b.import(file)).outcome.kind).toBe('recovered');
    expect(b.status.seat).toBe(1);
    await b.import(file, { choice: 'theirs' });
    expect([b.status.seat, turnsOf([b])]).toEqual([null, [3]]);
  });

  test('cannot take the seats over a link, unless their players go along with it', async () => {
    const party = await Party.game(['A', 'B']);
    const [a, b] = party.browsers;
    const tablet = party.newBrowser('Tablet');
    const file = await a.session.intents.parcel('game');
    for (const browser of [a, b]) await browser.close();
    await tablet.import(file);
    await tablet.do('enactAlone', { kind: 'recover' });
    await tablet.do('petition', to(LIVE, [1]));
    await b.open();
    await party.until(() => b.session.otherSide);
    expect(b.status.seat).toBe(1);
    const { device, replica, otherSide } = b.session;
    await b.session.close();
    await abandonHistory(device, replica, otherSide);
    await b.reload();
    await b.do('askForSeat', 1);
    await tablet.do('answerClaim', tablet.status.claims[0].key, 1, true);
    await party.commitAll([tablet, b]);
    expect(turnsOf([tablet, b])).toEqual([2, 2]);
  });
});

describe('a rollback', () => {
  const back = (turn) => ({ kind: 'rollback', turn });

  test('takes everyone’s consent, keeps the undone turns, and reaches a device that was away', async () => {
    const party = await Party.game(['A', 'B', 'C'], { bots: ['easy'] });
    const { browsers } = party;
    const [a, b, c] = browsers;
    for (let turn = 0; turn < 11; turn++) await party.commitAll();
    const [second, third] = [b.pictures[1].view, b.pictures[2].lastTurn.turnHash];
    await a.do('petition', back(2));
    await c.do('answerPetition', back(2), true);
    await c.close();
    const { replica, device } = a.session;
    const rushed = signDecree(replica.position, [], replica.petition, device.identity);
    expect((await b.session.replica.play(rushed)).fault).toBe('notAgreed');
    await b.order(EXPLORE);
    await b.do('answerPetition', back(2), true);
    await c.open();
    await b.reload();
    expect([turnsOf(browsers), b.view, b.status.orders]).toEqual([[2, 2, 2], second, []]);

    await party.commitAll();
    expect([b.pictures.at(-1).lastTurn.turnHash, b.status.unwatched]).toEqual([third, true]);
    expect([verify(await c.session.intents.parcel('game')).round, missed(browsers)]).toEqual([
      14,
      [],
    ]);
    expect((await annals(c)).at(-1)).toEqual({
      kind: 'decree',
      decree: back(2),
      by: 'A',
      agreed: ['C', 'B'],
      turn: 12,
    });
  });

  test('leaves each seat on the device that has it now, and takes no order signed before it', async () => {
    const party = await Party.game(['A', 'B']);
    const [a, b] = party.browsers;
    await b.order(EXPLORE);
    await party.commitAll();
    const old = a.store.data.get('round/1').journals;
    const phone = await party.join('Phone');
    await phone.do('askForSeat', 1);
    await b.do('answerClaim', b.status.claims[0].key, 1, true);
    await a.do('petition', back(1));
    await phone.do('answerPetition', back(1), true);
    const { position } = a.session.replica.ledger;
    expect([position.state.turn, checkJournal(position, [], 0, old[0])]).toEqual([
      1,
      'badSeatSignature',
    ]);
    await party.commitAll([a, phone]);
    expect([turnsOf([a, phone]), b.status.seat]).toEqual([[2, 2], null]);
  });

  test('opens a finished game again, and can itself be rolled back past', async () => {
    const [solo] = (await Party.lobby(['Solo'], { mode: LOCAL, bots: ['easy'] })).browsers;
    for (let turn = 0; turn < 3; turn++) await solo.order(COMMIT);
    const second = solo.pictures[1].view;
    await solo.order({ kind: 'concede', concede: true }, COMMIT);
    await solo.do('petition', back(3));
    await solo.order(EXPLORE, COMMIT);
    await solo.do('petition', back(2));
    await solo.reload();
    expect(solo.view).toEqual(second);
    await solo.do('petition', back(2));
    expect(solo.notices.at(-1)).toEqual({ kind: 'refused', reason: 'outOfOrder' });
  });

  test('lapses if it is ignored, and is not passed by an objector’s being knocked out', async () => {
    const party = await Party.game(['A', 'B', 'C']);
    const [a, b, c] = party.browsers;
    await party.commitAll();
    await a.do('petition', back(1));
    await b.do('answerPetition', back(1), true);
    const { petition } = a.session.replica;
    await c.order({ kind: 'concede', concede: true });
    for (let turn = 0; turn < 3; turn++) await party.commitAll();
    expect([a.view.turn, a.status.petition, a.notices.at(-1).kind]).toEqual([
      5,
      null,
      'petitionRefused',
    ]);
    await expect(b.session.replica.enact(petition)).rejects.toThrow('leave');
  });

  test('that a player had no say in is put to them on import', async () => {
    const { browsers } = await Circle.underWay(['Ada', 'Bram']);
    const [ada, bram] = browsers;
    await ada.order(COMMIT);
    await runErrands(browsers);
    await ada.move('excuse', { seat: 1, toBot: true });
    await ada.do('petition', back(1));
    const file = await ada.session.intents.parcel('game');
    expect([(await bram.import(file)).outcome, bram.view.turn]).toEqual([
      { kind: 'undone', fileTurn: 1 },
      2,
    ]);
  });

  test('is agreed by file too', async () => {
    const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy']);
    const [ada, bram, cy] = browsers;
    await ada.order(COMMIT);
    await runErrands(browsers);
    await bram.do('petition', back(1));
    await runErrands(browsers);
    for (const browser of [ada, cy]) await browser.do('answerPetition', back(1), true);
    await runErrands(browsers);
    expect(turnsOf([ada])).toEqual([1]);
    await ada.order(COMMIT);
    await runErrands(browsers);
    await playByFile(browsers);
    expect(ada.session.replica.ledger.place.round).toBe(4);
  });
});
