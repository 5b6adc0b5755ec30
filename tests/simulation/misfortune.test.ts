import { randomBytes } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import { resolveTurn } from '#core/turn.ts';
import { Envelope } from '#p2p/wire/envelope.ts';
import { PHRASEBOOK } from '#p2p/wire/phrasebook.ts';
import { applyTurn, closeTurn } from '#p2p/log/turn.ts';
import { grantDigest } from '#p2p/log/ticket.ts';
import { COMMIT } from '../orders.ts';
import { Party } from './party.ts';

vi.mock('#core/turn.ts', { spy: true });

const EXPLORE = { kind: 'fallback', fallback: 'explore' };
const turnsOf = ({ browsers }) => browsers.map(({ view }) => view.turn);
const { resolveTurn: really } = await vi.importActual('#core/turn.ts');

test.each([0, 1])(
  'damage to the state in device %i’s memory is mended from the log, that turn',
  async (who) => {
    const [party, control] = [await Party.game(['A', 'B']), await Party.game(['A', 'B'])];
    for (const each of [party, control]) await each.commitAll();
    party.browsers[who].session.replica.ledger.position.state.seats[0].forces.units[0].hitPoints =
      1;
    for (const each of [party, control]) await each.commitAll();
    expect(party.browsers.map(({ view }) => view)).toEqual(
      control.browsers.map(({ view }) => view),
    );
  },
);

test('a difference that the log does not mend is named', async () => {
  const party = await Party.game(['A', 'B']);
  const [, b] = party.browsers;
  // The host resolves the turn first. Every try after that is the guest's, whose engine is faulty.
  resolveTurn.mockImplementationOnce(really).mockImplementation((closed) => {
    closed.draft.seats[1].forces.cities[0].builds = 'armor';
    return really(closed);
  });
  await party.commitAll();
  resolveTurn.mockReset();
  expect(turnsOf(party)).toEqual([1, 1]);
  expect(b.status.trouble).toEqual({
    kind: 'badRecord',
    turn: 1,
    fault: 'turnHashDiffers',
    difference: { part: 'cities', seat: 1 },
  });
  expect(party.browsers[0].status.differing).toEqual(['B']);
});

test('when resolving a turn throws, the last good turn stands, and the orders can be changed', async () => {
  const party = await Party.game(['A', 'B']);
  const [a, b] = party.browsers;
  await party.commitAll();
  resolveTurn.mockImplementation((closed) => {
    if (closed.draft.seats[1].forces.fallback === 'explore') throw new Error('A bug.');
    return really(closed);
  });
  await b.order(EXPLORE, COMMIT);
  await a.order(COMMIT);
  await party.wait(10_000);
  expect([turnsOf(party), a.status.trouble]).toEqual([[2, 2], { kind: 'fault', detail: 'A bug.' }]);
  expect(b.status.trouble.kind).toBe('fault');
  await b.order({ kind: 'undo', keep: 0 });
  await party.until(() => b.view.turn === 3);
  resolveTurn.mockReset();
});

test.each([
  [
    'floods its link',
    (peer) =>
      Array.from({ length: 6000 }, () => peer.send({ type: 'move', motion: { kind: 'carryOn' } })),
  ],
  [
    'asks for the whole log again and again',
    (peer) =>
      Array.from({ length: 200 }, () => peer.send({ type: 'hello', at: null, tickets: [] })),
  ],
  ['talks nonsense', (peer) => Array.from({ length: 200 }, () => peer.send('nonsense'))],
])('a player that %s is cut off for a while, and the game goes on', async (_, misbehave) => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b, c] = party.browsers;
  await c.order(COMMIT);
  misbehave(c.session.guest.host);
  await party.wait(10_000);
  expect([a.status.seats[2].connected, party.hosts]).toEqual([false, [a]]);
  await party.commitAll([a, b]);
  expect(b.view.turn).toBe(2);
  await party.until(() => c.view.turn === 2);
});

test('someone with the invite but no seat cannot take the game over, or be sent its orders', async () => {
  const party = await Party.game(['A', 'B']);
  const [a, b] = party.browsers;
  const stranger = await party.join('Stranger');
  const term = { number: 99, key: stranger.session.device.identity.key };
  const envelope = new Envelope('rendezvous', party.invite.roomSecret, randomBytes, PHRASEBOOK);
  party.carry(stranger, {
    kind: 'announce',
    data: envelope.seal({
      type: 'hosting',
      address: stranger.address,
      term,
      quorate: true,
      company: [],
      at: null,
      verdict: null,
    }),
  });
  await party.settle();
  await party.commitAll([a, b]);
  expect([party.hosts, b.view.turn, stranger.store.data.has('genesis')]).toEqual([[a], 2, false]);
});

test('a host cannot give a seat away on its own word, or use a grant twice', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b, c] = party.browsers.map(({ session }) => session.device.identity);
  const { position } = party.browsers[0].session.replica.ledger;
  const claim = { seat: 2, key: b.key, name: 'C' };
  const journals = [0, 1, 2].map(() => ({ orders: [], signature: null }));
  const ticketBy = (...granters) => ({
    ...claim,
    grants: granters.map((one) => ({
      key: one.key,
      signature: one.sign(grantDigest(position, claim)),
    })),
  });
  const play = (at, ticket) =>
    applyTurn(
      at,
      closeTurn(at, journals, a, { tickets: [ticket], standIns: [], reservesMs: [] }).record,
    );
  expect(play(position, ticketBy(a)).fault).toBe('badSeatChange');
  expect(play(position, ticketBy(a, a)).fault).toBe('badSeatChange');
  expect(play(position, ticketBy({ ...a, key: c.key })).fault).toBe('badSeatChange');
  const { after } = play(position, ticketBy(a, b)).value;
  expect(play(after, ticketBy(a, b)).fault).toBe('badSeatChange');
});

test('six players commit in the same instant, in many orders, and get one hash', async () => {
  const hashes = new Set();
  for (const first of [0, 1, 2, 3, 4, 5]) {
    const party = await Party.game([...'ABCDEF']);
    const order = [...party.browsers.slice(first), ...party.browsers.slice(0, first)];
    for (const { session, view } of first % 2 ? order.reverse() : order)
      void session.intents.order(view.seat, 1, [EXPLORE, COMMIT]);
    await party.settle();
    for (const { session } of party.browsers)
      hashes.add(`${session.replica.ledger.turn} ${session.replica.ledger.mark}`);
  }
  expect([...hashes]).toEqual([expect.stringMatching(/^2 /)]);
});

test('an order that is lost on the way is sent again, and every screen awaits the same people', async () => {
  const party = await Party.game(['A', 'B', 'C']);
  const [a, b] = party.browsers;
  a.deaf = true;
  await b.order(EXPLORE, COMMIT);
  a.deaf = false;
  await party.wait(3000);
  expect(party.browsers.map(({ status }) => status.progress.awaited)).toEqual(
    [0, 1, 2].map(() => [0, 2]),
  );
});
