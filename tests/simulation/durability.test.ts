import { describe, expect, test } from 'vitest';
import { acceptInvite } from '#p2p/founding.ts';
import { COMMIT } from '../orders.ts';
import { LOCAL, Party } from './party.ts';

const EXPLORE = { kind: 'fallback', fallback: 'explore' };
const GUARD = { kind: 'fallback', fallback: 'guard' };
const turnsOf = ({ browsers }) => browsers.map(({ view }) => view.turn);
const logged = (browser, turn, seat) =>
  browser.store.data.get(`round/${turn}`).journals[seat].orders;

function expectOneHistory({ browsers }) {
  const hashes = browsers.map(({ pictures }) => pictures.at(-1).lastTurn.turnHash);
  expect(new Set(hashes).size).toBe(1);
  expect(browsers.map(({ status }) => status.trouble)).toEqual(browsers.map(() => null));
}

describe('a reload', () => {
  test.each([0, 1])(
    'of browser %i keeps its seat, its orders and the others’ commits',
    async (who) => {
      const party = await Party.game(['Host', 'Guest']);
      const [reloader, other] = [party.browsers[who], party.browsers[1 - who]];
      await party.commitAll();
      await other.order(GUARD, COMMIT);
      await reloader.order(EXPLORE);
      const [status, picture] = [reloader.status, reloader.pictures.at(-1)];
      await reloader.reload();
      expect(reloader.status).toEqual(status);
      expect(reloader.pictures.at(-1)).toEqual(picture);

      await reloader.order(COMMIT);
      expect(logged(other, 2, who)).toEqual([EXPLORE, COMMIT]);
      expect(logged(reloader, 2, 1 - who)).toEqual([GUARD, COMMIT]);
      expectOneHistory(party);
    },
  );

  test('of a host keeps what it acknowledged from a guest who has since gone', async () => {
    const party = await Party.game(['Host', 'Guest', 'Third']);
    const [host, guest, third] = party.browsers;
    await guest.order(EXPLORE, COMMIT);
    await guest.close();
    await host.reload();
    await third.order(COMMIT);
    await host.order(COMMIT);
    await party.until(() => host.view.turn === 2);
    expect(logged(host, 1, 1)).toEqual([EXPLORE, COMMIT]);
    await guest.open();
    expect(turnsOf(party)).toEqual([2, 2, 2]);
    expect(guest.notices).toEqual([]);
    expectOneHistory(party);
  });

  test('keeps orders given while the host was away, and sends them when it returns', async () => {
    const party = await Party.game(['Host', 'Guest']);
    const [host, guest] = party.browsers;
    await host.close();
    await guest.order(EXPLORE, COMMIT);
    await guest.reload();
    expect(guest.status).toMatchObject({ unacknowledged: 2, connection: 'seekingHost' });
    await host.open();
    await host.order(COMMIT);
    expect(logged(host, 1, 1)).toEqual([EXPLORE, COMMIT]);
  });

  test.each([
    ['altered', (snapshot) => void (snapshot.state.seats[0].forces.units[0].hitPoints = 1)],
    ['gutted', (snapshot) => void (snapshot.state.seats = [])],
  ])('rebuilds from the log if the snapshot is %s', async (_, damage) => {
    const party = await Party.game(['Host', 'Guest']);
    for (let turn = 1; turn <= 3; turn++) await party.commitAll();
    const [host] = party.browsers;
    const picture = host.pictures.at(-1);
    damage(host.store.data.get('snapshot'));
    await host.reload();
    expect(host.pictures.at(-1)).toEqual(picture);
  });

  test('plays one turn again, however long the game', async () => {
    const party = await Party.game(['Host', 'Guest']);
    for (let turn = 1; turn <= 5; turn++) await party.commitAll();
    const [, guest] = party.browsers;
    for (let turn = 1; turn <= 4; turn++) guest.store.data.delete(`round/${turn}`);
    await guest.reload();
    expect(guest.view.turn).toBe(6);
  });
});

describe('closing by quorum', () => {
  test('shows a turn to nobody until more than half have stored it', async () => {
    const party = await Party.game(['Host', 'B', 'C', 'D']);
    const [host, b, c, d] = party.browsers;
    for (const browser of [b, c, d]) await browser.order(COMMIT);
    await c.close();
    await d.close();
    await host.order(COMMIT);
    await party.wait(10_000);
    expect(turnsOf(party)).toEqual([1, 1, 1, 1]);
    expect([host.status.closing, b.status.closing]).toEqual([true, true]);
    await c.open();
    expect(turnsOf(party)).toEqual([2, 2, 2, 1]);
  });

  test('proposes the same record again after the host reloads', async () => {
    const party = await Party.game(['Host', 'Guest']);
    const [host, guest] = party.browsers;
    await guest.order(COMMIT);
    await guest.close();
    await host.order(COMMIT);
    const proposal = host.store.data.get('ballot').proposal.record;
    await host.reload();
    await guest.open();
    expect(guest.store.data.get('round/1')).toEqual(proposal);
  });

  test('does not wait for a player who is out, and lets bots finish when all are', async () => {
    const party = await Party.game(['Host', 'Guest'], { bots: ['normal', 'normal'] });
    const [host, guest] = party.browsers;
    await guest.order({ kind: 'concede', concede: true });
    await party.commitAll();
    await guest.close();
    await host.order(COMMIT);
    expect(host.view.turn).toBe(3);
    await host.order({ kind: 'concede', concede: true }, COMMIT);
    await guest.open();
    expect(guest.view.outcome).not.toBeNull();
    expectOneHistory(party);
  });

  test('an un-commit holds the turn open', async () => {
    const party = await Party.game(['Host', 'Guest']);
    const [host, guest] = party.browsers;
    await guest.order(COMMIT);
    expect(host.status.seats[1].ready).toBe(true);
    await guest.order({ kind: 'revoke' });
    await host.order(COMMIT);
    expect(host.status).toMatchObject({
      closing: false,
      seats: [{ ready: true }, { ready: false }],
    });
  });

  test.each(['is open', 'has been reloaded'])(
    'tells a player whose page %s of orders that missed the close',
    async (page) => {
      const party = await Party.game(['Host', 'Guest', 'Third']);
      const [host, guest, third] = party.browsers;
      await guest.order(COMMIT);
      await host.close();
      await guest.order(EXPLORE, GUARD);
      if (page === 'is open') guest.deaf = true;
      else await guest.close();
      await host.open();
      await third.order(COMMIT);
      await host.order(COMMIT);
      await party.until(() => host.view.turn === 2);
      guest.deaf = false;
      if (page === 'is open') await party.until(() => guest.view.turn === 2);
      else await guest.open();
      expect(guest.notices).toEqual([{ kind: 'ordersMissed', turn: 1, count: 2 }]);
      expect(guest.status.orders).toEqual([]);
    },
  );
});

describe('a full disk', () => {
  test('at the host: nothing is acknowledged until it is stored', async () => {
    const party = await Party.game(['Host', 'Guest']);
    const [host, guest] = party.browsers;
    host.store.refuses = () => true;
    await guest.order(EXPLORE, COMMIT);
    await party.wait(6000);
    expect(guest.status.unacknowledged).toBe(2);
    expect(host.status.trouble).toEqual({ kind: 'notSaved', detail: 'The disk is full.' });
    expect(host.status.seats[1].ready).toBe(false);
    host.store.refuses = () => false;
    await party.wait(4000);
    await host.order(COMMIT);
    expect(logged(guest, 1, 1)).toEqual([EXPLORE, COMMIT]);
  });

  test('at a guest: an order that was not stored is not shown as given', async () => {
    const party = await Party.game(['Host', 'Guest']);
    const [, guest] = party.browsers;
    guest.store.refuses = () => true;
    await guest.order(EXPLORE);
    expect(guest.status).toMatchObject({ orders: [], trouble: { kind: 'notSaved' } });
    expect(guest.notices).toEqual([{ kind: 'orderNotSaved' }]);
  });

  test.each([
    [0, 'ballot'],
    [0, 'round/1'],
    [1, 'ballot'],
    [1, 'round/1'],
  ])('at browser %i, for its %s: the turn waits there, then closes', async (who, key) => {
    const party = await Party.game(['Host', 'Guest']);
    const { store } = party.browsers[who];
    store.refuses = (written) => written === key;
    await party.commitAll();
    await party.wait(5000);
    expect(turnsOf(party)).toEqual(who === 1 && key === 'round/1' ? [2, 1] : [1, 1]);
    store.refuses = () => false;
    await party.wait(4000);
    expect(turnsOf(party)).toEqual([2, 2]);
    expectOneHistory(party);
  });
});

test('a link that dies in silence is noticed within 5 seconds, and replaced with no twin', async () => {
  const party = await Party.game(['Host', 'Guest']);
  const [host, guest] = party.browsers;
  host.deaf = guest.deaf = true;
  await guest.order(EXPLORE, COMMIT);
  await party.wait(5000);
  expect(host.status.seats.map(({ connected }) => connected)).toEqual([true, false]);
  host.deaf = guest.deaf = false;
  await party.wait(2000);
  expect(host.status.seats).toMatchObject([{ connected: true }, { connected: true, ready: true }]);
});

test('an order whose receipt is lost is sent again, and counts once', async () => {
  const party = await Party.game(['Host', 'Guest']);
  const [host, guest] = party.browsers;
  guest.deaf = true;
  await guest.order(EXPLORE);
  guest.deaf = false;
  await party.wait(3000);
  expect(guest.status.unacknowledged).toBe(0);
  await party.commitAll();
  expect(logged(host, 1, 1)).toEqual([EXPLORE, COMMIT]);
});

test('a host that has lost turns is given them back', async () => {
  const party = await Party.game(['Host', 'Guest']);
  const [host, guest] = party.browsers;
  const backup = structuredClone(host.store.data);
  await party.commitAll();
  const log = guest.store.data.get('round/1');
  host.store.data = backup;
  await host.reload();
  expect(host.store.data.get('round/1')).toEqual(log);
  await party.commitAll();
  expect(turnsOf(party)).toEqual([3, 3]);
});

test('solo play takes the same path, and touches no network', async () => {
  const party = await Party.lobby(['Solo'], { mode: LOCAL, bots: ['normal'] });
  party.carry = () => expect.unreachable();
  const [solo] = party.browsers;
  await solo.order(EXPLORE, COMMIT);
  await party.wait(10_000);
  expect(solo.status).toMatchObject({ trouble: null, room: null });
  expect(solo.store.data.get('round/1').journals[0]).toEqual({
    orders: [EXPLORE, COMMIT],
    signature: expect.any(Uint8Array),
  });
});

describe('a device that has lost part of what it stored', () => {
  test('a host without a journal is sent those orders again', async () => {
    const party = await Party.game(['Host', 'Guest']);
    const [host, guest] = party.browsers;
    await guest.order(EXPLORE, COMMIT);
    host.store.data.delete('journal/1');
    await host.reload();
    await host.order(COMMIT);
    expect(logged(host, 1, 1)).toEqual([EXPLORE, COMMIT]);
  });

  test('a guest without its outbox gets its orders back, ahead of any that it has given since', async () => {
    const party = await Party.game(['Host', 'Guest']);
    const [host, guest] = party.browsers;
    await guest.order(EXPLORE);
    await host.close();
    guest.store.data.delete('outbox/1');
    await guest.reload();
    await guest.order(GUARD, COMMIT);
    await host.open();
    await host.order(COMMIT);
    expect(logged(host, 1, 1)).toEqual([EXPLORE, GUARD, COMMIT]);
  });
});

test('a guest that could not note its host keeps its key, even if it opens the invite again', async () => {
  const party = await Party.lobby(['Host']);
  const guest = await party.join('Guest');
  const { secretKey } = guest.store.data.get('membership');
  guest.store.data.delete('founder');
  guest.store.refuses = (key) => key === 'founder';
  await guest.reload();
  expect(guest.status.lobby).toBeNull();
  guest.store.refuses = () => false;
  await acceptInvite(guest.store, guest.randomBytes, party.invite, 'Guest');
  await guest.reload();
  expect(guest.store.data.get('membership').secretKey).toEqual(secretKey);
  expect(guest.status.seat).toBe(1);
});

test('a catch-up that the host fails to read is asked for again', async () => {
  const party = await Party.game(['Host', 'Guest', 'Third']);
  const [host, guest, third] = party.browsers;
  await guest.order(COMMIT);
  await guest.close();
  for (const browser of [third, host]) await browser.order(COMMIT);
  host.store.unreadable = (key) => key === 'round/1';
  await guest.open();
  host.store.unreadable = () => false;
  await party.wait(4000);
  expect(turnsOf(party)).toEqual([2, 2, 2]);
});

test('orders that missed their turn are reported once, though the page died as the turn closed', async () => {
  const party = await Party.game(['Host', 'Guest']);
  const [, guest] = party.browsers;
  await party.commitAll();
  guest.store.data.set('outbox/1', { turn: 1, opened: 1, orders: [COMMIT, EXPLORE] });
  await guest.reload();
  await party.wait(500);
  await guest.reload();
  expect(guest.notices).toEqual([{ kind: 'ordersMissed', turn: 1, count: 1 }]);
});

test('an order that could not be sent is refused before it is stored, and holds nothing up', async () => {
  const party = await Party.game(['Host', 'Guest']);
  const [, guest] = party.browsers;
  await guest.order({ kind: 'task', units: [], task: null });
  expect(guest.notices).toEqual([{ kind: 'refused', reason: 'malformed' }]);
  await party.commitAll();
  expect(turnsOf(party)).toEqual([2, 2]);
});
