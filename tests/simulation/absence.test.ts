import { describe, expect, test, vi } from 'vitest';
import { IDLE_MS } from '#p2p/host/attendance.ts';
import { COMMIT } from '../orders.ts';
import { Party } from './party.ts';

vi.mock('@noble/ed25519', () => import('../soak/native-keys.ts'));

const EXPLORE = { kind: 'fallback', fallback: 'explore' };
const journal = ({ store }, turn, seat) => store.data.get(`round/${turn}`).journals[seat];
const isBots = ({ orders, signature }) => orders.length > 0 && signature === null;
const changes = ({ notices }) =>
  notices.filter(({ kind }) => kind === 'seatChanged').map(({ name, how }) => `${name} ${how}`);

describe('a clock', () => {
  test('allows playback, the deadline and then the reserve, which is never refilled', async () => {
    const party = await Party.game(['A', 'B'], { pace: 'brisk' });
    const [a, b] = party.browsers;
    await a.order(COMMIT);
    await party.wait(85_000);
    await b.order(COMMIT);
    expect(b.status.times).toMatchObject({ deadlineMs: 55_000, reservesMs: [120_000, 90_000] });
    await b.order(EXPLORE);
    await a.order(COMMIT);
    expect(await party.until(() => b.view.turn === 3, 200_000)).toBe(145_000);
    expect(journal(a, 2, 1).orders).toEqual([EXPLORE]);
  });

  test('gives a seat to a bot after two timeouts running, until its owner takes it back', async () => {
    const party = await Party.game(['A', 'B'], { pace: 'brisk' });
    const [a, b] = party.browsers;
    for (const turn of [2, 3, 4]) {
      await a.order(COMMIT);
      await party.until(() => b.view.turn === turn, 200_000);
    }
    expect([1, 2, 3].map((turn) => isBots(journal(a, turn, 1)))).toEqual([false, false, true]);
    await b.do('comeBack');
    await a.order(COMMIT);
    expect([b.view.turn, changes(a)]).toEqual([4, ['B timedOut', 'B toBot', 'B back']]);
  });

  test('a timeout leaves the game exactly as a commit would, but for the Dispatch', async () => {
    const [prompt, tardy] = [
      await Party.game(['A', 'B'], { pace: 'brisk' }),
      await Party.game(['A', 'B'], { pace: 'brisk' }),
    ];
    await prompt.commitAll();
    await tardy.browsers[0].order(COMMIT);
    await tardy.until(() => tardy.browsers[1].view.turn === 2, 200_000);
    expect(tardy.browsers[1].view.forces).toEqual(prompt.browsers[1].view.forces);
  });

  test('is paused by anyone, in everyone’s sight, and holds when nobody is waiting', async () => {
    const party = await Party.game(['A', 'B'], { pace: 'brisk' });
    const [a, b] = party.browsers;
    await party.wait(200_000);
    expect(b.status.times).toMatchObject({ deadlineMs: 0, reservesMs: [120_000, 120_000] });
    await b.move('pause', { paused: true });
    await a.order(COMMIT);
    await party.wait(200_000);
    expect(a.status).toMatchObject({
      progress: { turn: 1 },
      times: { pausedBy: 1, running: 'nothing' },
    });
    await a.move('pause', { paused: false });
    expect(await party.until(() => b.view.turn === 2, 200_000)).toBe(120_000);
  });

  test('does not count a host’s sleep; a new host restarts the deadline, and keeps the reserves', async () => {
    const party = await Party.game(['A', 'B', 'C'], { pace: 'brisk' });
    const [a, b, c] = party.browsers;
    await party.commitAll([a, b]);
    await party.wait(65_000);
    await c.order(COMMIT);
    for (const browser of party.browsers) browser.frozen = true;
    await party.wait(100_000);
    for (const browser of party.browsers) browser.frozen = false;
    await party.wait(20_000);
    expect(c.status.times.deadlineMs).toBeGreaterThanOrEqual(33_000);
    await a.exit();
    expect(c.status.times).toMatchObject({
      deadlineMs: 55_000,
      reservesMs: [120_000, 120_000, 110_000],
    });
  });
});

test.each([
  ['reloads', (host) => host.reload()],
  ['goes', (host) => host.exit()],
  ['dies', (host) => host.die()],
])('a pause, and reserve that is spent, stay so when the host %s', async (_, lose) => {
  const party = await Party.game(['A', 'B', 'C'], { pace: 'brisk' });
  const [a, b, c] = party.browsers;
  await party.commitAll([a, b]);
  await party.wait(85_000);
  await c.move('pause', { paused: true });
  await lose(a);
  await party.wait(100_000);
  expect(c.status.times).toMatchObject({ pausedBy: 2, reservesMs: [120_000, 120_000, 90_000] });
});

describe('leaving', () => {
  test('twice in one turn, with a return between, needs no tap', async () => {
    const party = await Party.game(['A', 'B']);
    const [a, b] = party.browsers;
    await b.exit(true);
    await b.open();
    await party.wait(2000);
    await b.exit(true);
    for (let turn = 0; turn < 3; turn++) await a.order(COMMIT);
    expect(a.view.turn).toBe(4);
  });

  test('leaves a vote that passes from host to host', async () => {
    const party = await Party.game(['A', 'B', 'C']);
    const [a, b, c] = party.browsers;
    await c.exit(true);
    await a.order(COMMIT);
    await a.exit();
    await b.order(COMMIT);
    await party.until(() => b.view.turn === 2);
  });

  test('and coming back brings the vote back, so that the host can be lost', async () => {
    const party = await Party.game(['A', 'B', 'C']);
    const [a, b, c] = party.browsers;
    await c.exit(true);
    await c.open();
    await party.wait(2000);
    a.die();
    await party.until(() => b.status.hosting && b.status.host && b.status.quorate, 5000);
  });

  test('by the last player still in lets the bots finish only if someone says so', async () => {
    const party = await Party.game(['A', 'B'], { bots: ['easy'] });
    const [a, b] = party.browsers;
    await b.exit(true);
    await a.order({ kind: 'concede', concede: true }, COMMIT);
    await party.wait(20_000);
    expect(a.status.progress).toMatchObject({ turn: 2, isDeserted: true });
    await a.move('letBotsFinish');
    await party.until(() => a.status.progress.over);
  });

  test.each([0, 1])(
    'by device %i of two needs no tap, and a bot plays until they return',
    async (who) => {
      const party = await Party.game(['A', 'B']);
      const [leaver, stayer] = [party.browsers[who], party.browsers[1 - who]];
      await leaver.order(EXPLORE);
      await leaver.exit(true);
      expect(changes(stayer)).toEqual([`${leaver.name} left`]);
      for (let turn = 0; turn < 3; turn++) await stayer.order(COMMIT);
      expect(stayer.view.turn).toBe(4);
      expect([journal(stayer, 1, who).orders, isBots(journal(stayer, 2, who))]).toEqual([
        [EXPLORE],
        true,
      ]);
      await leaver.open();
      await party.wait(2000);
      await stayer.order(COMMIT);
      await leaver.order(COMMIT);
      expect([leaver.view.turn, isBots(journal(stayer, 4, who))]).toEqual([5, false]);
      expect(leaver.notices.filter(({ kind }) => kind === 'ordersMissed')).toEqual([]);
    },
  );

  test('by all but one, each to the next, leaves that one a quorum; the last keeps their seat', async () => {
    const party = await Party.game(['A', 'B', 'C', 'D']);
    const [a, b, c, d] = party.browsers;
    for (const browser of [a, b, c]) await browser.exit(true);
    await d.order(COMMIT);
    await d.exit(true);
    await d.open();
    await party.wait(10_000);
    expect([d.view.turn, d.status.seats.map(({ standIn }) => standIn)]).toEqual([
      2,
      [true, true, true, false],
    ]);
  });

  test('with no clock, someone away can be skipped at once, and someone idle only after a while', async () => {
    const party = await Party.game(['A', 'B', 'C', 'D']);
    const [a, b, c, d] = party.browsers;
    await party.commitAll([a, b]);
    await d.close();
    for (const seat of [2, 3]) await b.move('excuse', { seat, toBot: true });
    expect([a.status.progress.awaited, b.notices]).toEqual([
      [2],
      [{ kind: 'refused', reason: 'notAway' }],
    ]);
    await party.wait(IDLE_MS);
    await b.move('excuse', { seat: 2, toBot: false });
    expect([c.view.turn, changes(c)]).toEqual([2, ['C timedOut', 'D toBot']]);
  });
});

describe('a seat changes hands', () => {
  const answer = (browser, agrees = true) => {
    const [{ key, seat }] = browser.status.claims;
    return browser.do('answerClaim', key, seat, agrees);
  };

  test('a latecomer is sent nothing of the game until a player lets them take a bot’s place', async () => {
    const party = await Party.game(['A', 'B'], { bots: ['easy'] });
    const [a, b] = party.browsers;
    await party.commitAll();
    const late = await party.join('Late');
    await late.do('askForSeat', 1);
    await answer(a, false);
    expect([late.store.data.has('genesis'), late.notices]).toEqual([
      false,
      [{ kind: 'refused', reason: 'declined' }],
    ]);
    await late.do('askForSeat', 1);
    await answer(b);
    await late.order(EXPLORE);
    // The ticket outlasts the host that issued it.
    await a.exit();
    await a.open();
    await party.commitAll();
    expect(journal(a, 2, 1).orders).toEqual([EXPLORE, COMMIT]);
    expect([changes(b), late.view.roles[1].human]).toEqual([['Late joined'], true]);
  });

  test.each([0, 1])(
    'device %i moves its seat, with the orders given so far, and sees no more',
    async (who) => {
      const party = await Party.game(['A', 'B']);
      const [old, other] = [party.browsers[who], party.browsers[1 - who]];
      await old.order(EXPLORE);
      const phone = await party.join('Phone');
      await phone.do('askForSeat', who);
      await answer(old);
      await party.wait(1000);
      expect([old.status.seat, old.view, phone.status.orders]).toEqual([
        null,
        undefined,
        [EXPLORE],
      ]);
      await old.close();
      for (let turn = 0; turn < 2; turn++) await party.commitAll([phone, other]);
      await old.open();
      await party.wait(2000);
      expect([phone.view.turn, old.status.progress.turn, old.status.doorway.turn]).toEqual([
        3, 2, 3,
      ]);
      expect(changes(other)).toEqual([`${old.name} moved`]);
    },
  );

  test('nobody is put out of a seat that they are sitting in', async () => {
    const party = await Party.game(['A', 'B', 'C']);
    const [a, b, c] = party.browsers;
    const other = await party.join('Whoever');
    await other.do('askForSeat', 2);
    expect([a, b, c].map(({ status }) => status.claims.length)).toEqual([0, 0, 1]);
    const [{ key }] = c.status.claims;
    for (const browser of [a, b]) await browser.do('answerClaim', key, 2, true);
    expect([other.status.seat, c.status.seat]).toEqual([null, 2]);
  });

  test('a device that has given its seat away still hosts, until the new one has the game', async () => {
    const party = await Party.game(['A'], { bots: ['easy'] });
    const [a] = party.browsers;
    const phone = await party.join('Phone');
    await phone.do('askForSeat', 0);
    phone.die();
    await answer(a);
    await a.reload();
    await phone.open();
    await party.until(() => phone.status.seat === 0 && phone.status.hosting);
  });

  test('a seat moves when everyone at a full table has allowed it, the organiser too', async () => {
    const party = await Party.lobby([...'OABCDEFG']);
    await party.browsers[0].act({ kind: 'remove', seat: 0, name: 'O' });
    await party.join('H');
    await party.launch();
    const table = [...party.browsers];
    const phone = await party.join('Phone');
    await phone.do('askForSeat', 7);
    const [{ key }] = table.at(-1).status.claims;
    for (const browser of table) await browser.do('answerClaim', key, 7, true);
    expect(phone.status.seat).toBe(7);
  });

  test('a latecomer has a whole turn’s time', async () => {
    const party = await Party.game(['A'], { bots: ['easy'], pace: 'brisk' });
    await party.wait(50_000);
    const late = await party.join('Late');
    await late.do('askForSeat', 1);
    await answer(party.browsers[0]);
    await party.wait(1000);
    expect(late.status.times.deadlineMs).toBeGreaterThan(50_000);
  });

  test('a new device is not told of old changes as if they were news', async () => {
    const party = await Party.game(['A', 'B', 'C'], { bots: ['easy'] });
    const [a, b, c] = party.browsers;
    await c.exit(true);
    for (let turn = 0; turn < 2; turn++) await party.commitAll([a, b]);
    const late = await party.join('Late');
    await late.do('askForSeat', 1);
    await answer(b);
    expect([late.view.turn, changes(late)]).toEqual([3, []]);
  });

  test('a lost key is replaced only with most of the others’ word', async () => {
    const party = await Party.game(['A', 'B', 'C', 'D']);
    const [a, b, c, d] = party.browsers;
    d.die();
    await party.wait(6000);
    const again = await party.join('Whoever');
    await again.do('askForSeat', 3);
    await answer(a);
    expect([again.status.seat, a.status.claims]).toEqual([null, []]);
    await answer(c);
    await party.commitAll([a, b, c, again]);
    expect([again.view.turn, again.status.seats[3].name, changes(b)]).toEqual([
      2,
      'D',
      ['D moved'],
    ]);
  });
});

test('everyone is told of a turn that closed without a commit', async () => {
  const party = await Party.game(['A', 'B', 'C'], { pace: 'brisk' });
  const [a, b] = party.browsers;
  await party.commitAll([a, b]);
  await party.until(() => a.view.turn === 2, 200_000);
  for (const { status, notices } of party.browsers) {
    expect(status.seats.map(({ timedOut }) => timedOut)).toEqual([false, false, true]);
    expect(notices).toContainEqual({ kind: 'seatChanged', name: 'C', how: 'timedOut' });
  }
});
