import { describe, expect, test, vi } from 'vitest';
import { abandonHistory } from '#p2p/log/abandon.ts';

import { COMMIT } from '../orders.ts';
import { verify } from './files.ts';
import { Party } from './party.ts';

vi.mock('@noble/ed25519', () => import('../soak/native-keys.ts'));

const EXPLORE = { kind: 'fallback', fallback: 'explore' };
const GUARD = { kind: 'fallback', fallback: 'guard' };
const logged = ({ store }, turn, seat) => store.data.get(`round/${turn}`).journals[seat].orders;
const follow = (browsers, host) =>
  browsers.every(({ status }) => status.host?.name === host.name && status.quorate);
const marksOf = (browsers) => new Set(browsers.map(({ session }) => session.replica.ledger.mark));

describe('the next seat takes over, is announced, and loses no order', () => {
  test.each([
    ['dies', 5000, (host) => host.die()],
    ['freezes', 5000, (host) => (host.frozen = true)],
    ['has its tab shut', 5000, (host) => host.close()],
    ['goes to the home screen', 1000, (host) => host.exit()],
    ['leaves', 1000, (host) => host.exit(true)],
  ])('when the host %s, within %i ms', async (_, limitMs, lose) => {
    for (const lacksWebRtc of [false, true]) {
      const party = await Party.game(['A', 'B', 'C', 'D']);
      const [a, ...rest] = party.browsers;
      for (const browser of rest) browser.lacksWebRtc = lacksWebRtc;
      for (const browser of rest) await browser.order(EXPLORE, COMMIT);
      await party.wait(700);
      await lose(a);
      await party.until(() => follow(rest, rest[0]), limitMs);
      expect(rest.map(({ notices }) => notices)).toEqual(
        [null, 'B', 'B']
          .map((name) => [{ kind: 'newHost', name }])
          .map((list) => expect.arrayContaining(list)),
      );
      await rest[1].move('excuse', { seat: 0, toBot: false });
      await party.until(() => rest[2].view.turn === 2);
      expect([1, 2, 3].map((seat) => logged(rest[2], 1, seat))).toEqual(
        rest.map(() => [EXPLORE, COMMIT]),
      );
    }
  });

  test('when the first in line has gone with it', async () => {
    const party = await Party.game(['A', 'B', 'C', 'D', 'E']);
    const [a, b, ...rest] = party.browsers;
    for (const browser of [a, b]) browser.die();
    await party.until(() => follow(rest, rest[0]), 5000);
  });

  test('when the host cannot save', async () => {
    const party = await Party.game(['A', 'B', 'C']);
    const [a, b, c] = party.browsers;
    a.store.refuses = () => true;
    await c.order(EXPLORE);
    await party.until(() => follow([b, c], b) && c.status.unacknowledged === 0);
  });
});

test('hosting is handed over by choice, with the orders of someone who has committed and gone', async () => {
  const party = await Party.game(['A', 'B', 'C', 'D']);
  const [a, b, c, d] = party.browsers;
  await b.order(EXPLORE, COMMIT);
  await b.close();
  await a.move('handOver', { seat: 3 });
  await party.until(() => follow([a, c, d], d), 1000);
  await party.commitAll([a, c, d]);
  await party.until(() => a.view.turn === 2);
  expect(logged(a, 1, 1)).toEqual([EXPLORE, COMMIT]);
});

test('a host that thaws follows the new one, and its own orders count', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b] = party.browsers;
  await a.order(GUARD);
  a.frozen = true;
  await party.wait(15_000);
  a.frozen = false;
  await party.until(() => follow(party.browsers, b), 3000);
  await party.commitAll();
  expect(logged(b, 1, 0)).toEqual([GUARD, COMMIT]);
});

test('a host that is host again does not close a turn on orders that have since changed', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b, c] = party.browsers;
  for (const browser of [a, c]) await browser.order(COMMIT);
  await a.close();
  await party.until(() => follow([b, c], b));
  await c.order(GUARD);
  await b.close();
  await c.close();
  await b.open();
  await b.order(COMMIT);
  await b.close();
  await a.open();
  await b.open();
  await party.wait(1000);
  await c.open();
  await party.until(() => c.view.turn === 2);
  expect(logged(c, 1, 2)).toEqual([COMMIT, GUARD]);
});

test.each([15_000, 300_000])(
  'a phone frozen for %i ms keeps its seat, and is back within 3 seconds',
  async (ms) => {
    const party = await Party.game(['A', 'B', 'C'], { pace: 'relaxed' });
    const [a, b, c] = party.browsers;
    for (const browser of [a, c]) await browser.order(COMMIT);
    b.frozen = b.deaf = true;
    await party.wait(ms);
    b.frozen = b.deaf = false;
    await party.until(() => a.status.seats[1].connected, 3000);
    await b.order(COMMIT);
    expect([party.hosts, b.view.turn]).toEqual([[a], 2]);
  },
);

test('a host whose timers run once a minute goes on closing turns, keeps time, and is not replaced', async () => {
  const party = await Party.game(['A', 'B', 'C'], { pace: 'brisk' });
  const [a, b, c] = party.browsers;
  a.timerMs = 60_000;
  await party.wait(130_000);
  await party.commitAll();
  await party.commitAll([a, b]);
  expect(await party.until(() => c.view.turn === 3, 200_000)).toBeGreaterThan(170_000);
  expect([party.hosts, b.notices]).toEqual([
    [a],
    [{ kind: 'seatChanged', name: 'C', how: 'timedOut' }],
  ]);
});

test('a device that was cut off, and claimed to host, does not take the game from the rest', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b] = party.browsers;
  party.split(b);
  await party.until(() => b.status.hosting);
  party.heal();
  await party.until(() => follow(party.browsers, a), 5000);
  await party.commitAll();
  expect([b.view.turn, b.notices]).toEqual([2, []]);
});

test.each([[[2, 1, 0]], [[1, 2, 0]], [[1, 0, 2]]])(
  'everyone goes, and comes back in the order %j',
  async (order) => {
    const party = await Party.game(['A', 'B', 'C']);
    const [a, b, c] = party.browsers;
    await c.order(COMMIT);
    await c.close();
    await party.commitAll([a, b]);
    await b.order(EXPLORE);
    for (const browser of [a, b]) await browser.close();
    for (const index of order) {
      await party.browsers[index].open();
      await party.wait(10_000);
    }
    await party.commitAll();
    expect([c.view.turn, logged(c, 2, 1)]).toEqual([3, [EXPLORE, COMMIT]]);
  },
);

test('at turn 200 a guest, and then the host, reloads into the same seat, and is sent no old turn', async () => {
  const party = await Party.game(['A', 'B'], { size: 'huge' });
  for (const browser of party.browsers) await browser.order(GUARD);
  for (const browser of party.browsers)
    browser.pictures.push = (picture) => (browser.pictures[0] = picture);
  while (party.browsers[0].view.turn < 200) await party.commitAll();
  for (const seat of [1, 0]) {
    for (const browser of party.browsers) browser.frames = [];
    await party.browsers[seat].reload();
    expect(party.browsers[seat].status).toMatchObject({
      seat,
      host: { name: 'A' },
      progress: { turn: 200 },
    });
    expect(Buffer.concat(party.browsers.flatMap(({ frames }) => frames)).length).toBeLessThan(3000);
  }
});

test('with the server gone, open links carry on; with it back, new ones work', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, , c] = party.browsers;
  party.setServer(false);
  await party.wait(10_000);
  await party.commitAll();
  await c.reload();
  await party.wait(10_000);
  expect([c.status.connection, party.hosts]).toEqual(['noServer', [a]]);
  party.setServer(true);
  await party.commitAll();
  expect(c.view.turn).toBe(3);
});

test('a guest joins by the relay when WebRTC fails, and goes direct when it can', async () => {
  const party = await Party.lobby(['A']);
  const [a] = party.browsers;
  a.lacksWebRtc = true;
  const b = await party.join('B');
  await party.until(() => b.status.seat === 1, 3000);
  await party.launch();
  const routes = async () =>
    (await Promise.all([b.session.intents.probeLinks(true), party.settle()]))[0].map(
      ({ kind }) => kind,
    );
  expect(await routes()).toEqual(['relay']);
  a.lacksWebRtc = false;
  const { show } = a;
  a.show = (update) => show.call(a, update) ?? expect(update.status.seats[1].connected).toBe(true);
  await party.wait(20_000);
  expect(await routes()).toEqual(['direct']);
});

describe('without a quorum', () => {
  test('two players: the one left holds, keeps taking orders, and can play on with a tap', async () => {
    const party = await Party.game(['A', 'B'], { pace: 'brisk' });
    const [a, b] = party.browsers;
    a.die();
    await b.order(EXPLORE, COMMIT);
    await party.wait(300_000);
    expect(b.status).toMatchObject({
      quorate: false,
      progress: { turn: 1 },
      times: { deadlineMs: 55_000 },
    });
    await b.move('playOn');
    await b.order(COMMIT);
    expect([b.view.turn, b.status.seats[0].standIn]).toEqual([3, true]);
    await a.open();
    await party.until(() => b.status.progress.awaited.includes(0));
    await party.commitAll();
    expect([a.view.turn, marksOf([a, b]).size]).toEqual([4, 1]);
  });

  test('four split two and two: neither half closes a turn, and there is one history after', async () => {
    const party = await Party.game(['A', 'B', 'C', 'D'], { pace: 'brisk' });
    const [a, b] = party.browsers;
    party.split(a, b);
    await party.commitAll();
    await party.wait(200_000);
    expect(party.browsers.map(({ view }) => view.turn)).toEqual([1, 1, 1, 1]);
    party.heal();
    await party.until(() => party.browsers.every(({ view }) => view.turn === 2));
    expect(marksOf(party.browsers).size).toBe(1);
  });

  test.each([0, 3])(
    'if both sides play on, both stop when they meet, and can keep device %i’s history',
    async (kept) => {
      const party = await Party.game(['A', 'B', 'C', 'D']);
      const [a, , , d] = party.browsers;
      party.split(d);
      await party.wait(10_000);
      await d.move('playOn');
      await a.move('excuse', { seat: 3, toBot: true });
      await party.commitAll();
      party.heal();
      await party.until(() => party.browsers.every(({ session }) => session.otherSide));
      await party.commitAll();
      await party.wait(20_000);
      expect(party.browsers.map(({ view }) => view.turn)).toEqual([2, 2, 2, 2]);
      expect(marksOf(party.browsers).size).toBe(2);

      const { mark } = party.browsers[kept].session.replica.ledger;
      for (const loser of party.browsers.filter((one) => !marksOf([one]).has(mark)).reverse()) {
        await party.until(() => loser.session.otherSide, 20_000);
        const { device, replica, otherSide } = loser.session;
        await loser.session.close();
        await abandonHistory(device, replica, otherSide);
        await loser.reload();
        await party.wait(5000);
        expect(verify(loser.store.data.get('setAside')[0].file).table).toEqual(
          replica.ledger.position.table,
        );
      }
      await party.commitAll();
      for (const { session, view } of party.browsers) {
        expect(await session.replica.ledger.markAt(2)).toBe(mark);
        expect(view.turn).toBeGreaterThan(2);
      }
    },
  );
});

test('a split is noticed even if the other side’s host has joined since', async () => {
  const party = await Party.game(['A', 'B', 'C'], { bots: ['easy'] });
  const [a, b, c] = party.browsers;
  party.split(a, b);
  await party.wait(10_000);
  const late = await party.join('Late');
  await late.do('askForSeat', 1);
  await c.do('answerClaim', c.status.claims[0].key, 1, true);
  await c.move('playOn');
  await party.commitAll([c, late]);
  await c.move('handOver', { seat: 1 });
  await a.move('excuse', { seat: 3, toBot: true });
  await party.commitAll([a, b]);
  expect(party.hosts).toEqual([a, late]);
  party.heal();
  await party.until(
    () => party.browsers.every(({ status }) => status.dissenters.length === 1),
    10_000,
  );
});

test('a guest that cannot store is not counted on, and the others are told that they lack a quorum', async () => {
  const party = await Party.game(['A', 'B']);
  const [a, b] = party.browsers;
  await b.order(COMMIT);
  b.store.refuses = () => true;
  await a.order(COMMIT);
  await party.until(() => !a.status.quorate, 10_000);
  await a.move('playOn');
  await party.until(() => a.view.turn === 2);
});

test('a host whose storage stops answering says so, and is replaced', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b, c] = party.browsers;
  a.store.write = () => new Promise(() => {});
  await c.order(EXPLORE);
  await party.until(() => follow([b, c], b) && c.status.unacknowledged === 0, 15_000);
  expect(a.status.trouble.kind).toBe('notSaved');
});

/** A closes the turn with D's and E's votes, and dies before anyone hears that it has. */
async function closeUnheard(party) {
  const [a, , , d, e] = party.browsers;
  party.reaches = (from, to) => from !== a || (a.view.turn === 1 && (to === d || to === e));
  const write = a.store.write.bind(a.store);
  a.store.write = (...changes) =>
    write(...changes).then(() => changes[0][0] === 'round/1' && a.die());
  void a.order(EXPLORE, COMMIT);
  await party.until(() => !a.session);
}

test('a new host proposes nothing until a quorum has said what it holds', async () => {
  const party = await Party.game(['A', 'B', 'C', 'D', 'E']);
  const [, b, c, d, e] = party.browsers;
  for (const browser of [b, c, d, e]) await browser.order(COMMIT);
  await closeUnheard(party);
  party.split(b, c);
  for (const browser of [d, e]) browser.frozen = true;
  await party.until(() => b.status.hosting && c.status.host?.name === 'B');
  for (const seat of [0, 3, 4]) await b.move('excuse', { seat, toBot: false });
  await party.wait(10_000);
  party.heal();
  d.frozen = false;
  await party.until(() => c.view.turn === 2);
  expect(logged(c, 1, 0)).toEqual([EXPLORE, COMMIT]);
});

test('a change of host that is interrupted at any step leaves one history', async () => {
  for (let step = 1, wasInterrupted = true; wasInterrupted; step++) {
    const party = await Party.game(['A', 'B', 'C', 'D', 'E']);
    const [, b, c, d, e] = party.browsers;
    for (const browser of [b, c, d, e]) await browser.order(COMMIT);
    await closeUnheard(party);
    party.heal();

    let sends = 0;
    const carry = party.carry.bind(party);
    party.carry = (from, command) =>
      from === b && b.status.hosting && ++sends === step ? b.die() : carry(from, command);
    await party.until(() => c.view.turn === 2 && e.view.turn === 2);
    wasInterrupted = !b.session;
    expect(logged(c, 1, 0), `at step ${step}`).toEqual([EXPLORE, COMMIT]);
  }
});

test('a guest cannot make itself the host, and so be sent the open orders', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b] = party.browsers;
  await b.move('handOver', { seat: 1 });
  await party.wait(2000);
  expect(party.hosts).toEqual([a]);
});
