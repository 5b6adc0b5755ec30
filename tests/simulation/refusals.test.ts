import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { encode } from '#p2p/codec.ts';
import { MAX_ORDERS_PER_TURN } from '#p2p/limits.ts';
import { Journal } from '#p2p/log/journal.ts';
import { COMMIT } from '../orders.ts';
import { HostDesk } from './desk.ts';
import { Party } from './party.ts';

const wait = (id) => ({ kind: 'task', units: [id], task: { kind: 'wait' } });
const receipt = (accepted, refusal = null, seat = 1) => ({
  type: 'receipt',
  seat,
  batch: 1,
  accepted,
  refusal,
});
const illegal = (index, refusal) => ({ ...receipt(0, refusal), illegal: index });
const MALFORMED = { type: 'refused', reason: 'malformed' };

let desk;
beforeEach(async () => {
  desk = await HostDesk.open();
});

async function playTurn() {
  const batches = [0, 1, 2].map((seat) => desk.batch(seat, [wait(1), COMMIT]));
  for (const batch of batches) await desk.say(batch.seat, batch);
  await desk.vote(0, 1);
  return batches;
}

/** Seat 1 says something, and gets exactly one answer. Nothing is stored, and nobody else hears. */
async function expectRefusal(message, answer) {
  const stored = structuredClone(desk.store.data);
  const heard = () => [0, 2].map((seat) => desk.members[seat].inbox.length);
  const before = heard();
  expect(await desk.say(1, message)).toEqual([answer]);
  expect(desk.store.data).toEqual(stored);
  expect(heard()).toEqual(before);
  expect(desk.members.map(({ closed }) => closed)).toEqual([false, false, false]);
}

/** The turn now ends exactly as it does at a table where nothing was refused. */
async function expectGameUndisturbed() {
  await playTurn();
  const { chain } = desk.ledger.position;
  const { turn } = desk.ledger;
  desk = await HostDesk.open();
  while (desk.ledger.turn < turn) await playTurn();
  expect(chain).toEqual(desk.ledger.position.chain);
}

describe('a typed refusal changes nothing and disturbs nobody', () => {
  test('an order for a unit or a city that is not yours', async () => {
    const [{ hex: city }] = desk.view(0).forces.cities;
    await expectRefusal(desk.batch(1, [wait(99)]), illegal(0, 'notYourUnit'));
    await expectRefusal(desk.batch(1, [{ ...wait(1), units: [1, 99] }]), illegal(0, 'notYourUnit'));
    await expectRefusal(
      desk.batch(1, [{ kind: 'build', city, type: 'armor' }]),
      illegal(0, 'notYourCity'),
    );
    await expectGameUndisturbed();
  });

  test('an order in another seat’s name, which is not told how much that seat has ordered', async () => {
    await desk.say(0, desk.batch(0, [wait(1)]));
    await expectRefusal(desk.batch(0, [wait(1), wait(2)], 1, 1), receipt(0, 'notYourSeat', 0));
    await expectRefusal({ ...desk.batch(1, [wait(1)]), seat: 3 }, receipt(0, 'notYourSeat', 3));
    await expectRefusal({ ...desk.batch(1, [wait(1)]), seat: 7 }, receipt(0, 'notYourSeat', 7));
    await expectGameUndisturbed();
  });

  test('a late order, which is not carried into the next turn', async () => {
    const late = desk.batch(1, [wait(1), COMMIT, wait(2)], 2);
    await playTurn();
    await expectRefusal(late, receipt(2, 'late'));
    await expectGameUndisturbed();
  });

  test('an order or an un-commit once the turn is proposed', async () => {
    for (const seat of [0, 1, 2]) await desk.say(seat, desk.batch(seat, [COMMIT]));
    await expectRefusal(desk.batch(1, [COMMIT, { kind: 'revoke' }], 1), receipt(1, 'late'));
  });

  test('an order for a turn that is not open yet', async () => {
    await expectRefusal({ ...desk.batch(1, [wait(1)]), turn: 2 }, receipt(0, 'notOpenYet'));
  });

  test('a forged signature: another key’s, another order’s, or last turn’s', async () => {
    await expectRefusal(desk.batch(1, [wait(2)], 0, 2), receipt(0, 'badSignature'));
    const altered = desk.batch(1, [wait(2), wait(3)]);
    altered.orders[0] = wait(1);
    await expectRefusal(altered, receipt(0, 'badSignature'));
    const blank = desk.batch(1, [wait(2)]);
    blank.signature = new Uint8Array(64).fill(255);
    await expectRefusal(blank, receipt(0, 'badSignature'));
    const [, lastTurns] = await playTurn();
    await expectRefusal({ ...lastTurns, turn: 2 }, receipt(0, 'badSignature'));
    await expectGameUndisturbed();
  });

  test('a malformed message', async () => {
    const good = desk.batch(1, [wait(1)]);
    const withOrder = (order) => ({ ...good, orders: [order] });
    const messages = [
      encode(good).slice(0, -3),
      new Uint8Array(100_000).fill(0x81),
      Uint8Array.of(0x9a, 0xff, 0xff, 0xff, 0xff),
      { type: 'surrender' },
      { ...good, orders: [] },
      { ...good, from: -1 },
      { ...good, extra: true },
      withOrder({ ...wait(1), units: [1.5] }),
      withOrder({ kind: 'build', city: 1, type: 'constructor' }),
    ];
    for (const message of messages) await expectRefusal(message, MALFORMED);
    await fc.assert(
      fc.asyncProperty(fc.uint8Array(), (bytes) => expectRefusal(bytes, MALFORMED)),
      { seed: 5, numRuns: 50 },
    );
    await expectGameUndisturbed();
  });

  test('a different order at an index that is taken, or one after a gap', async () => {
    await desk.say(1, desk.batch(1, [wait(1)]));
    await expectRefusal(desk.batch(1, [wait(2)]), receipt(0, 'conflict'));
    await expectRefusal(desk.batch(1, [wait(1), wait(2), wait(3)], 2), receipt(1, 'gap'));
    await expectGameUndisturbed();
  });
});

test('a batch with an illegal order is refused whole, and the receipt says how much of it could stand', async () => {
  const batch = desk.batch(1, [wait(1), wait(2), wait(99), COMMIT]);
  expect(await desk.say(1, batch)).toEqual([illegal(2, 'notYourUnit')]);
  expect(await desk.store.read('journal/1')).toBeUndefined();
  expect(await desk.say(1, desk.batch(1, [wait(1), wait(2)]))).toEqual([receipt(2)]);
});

test('orders that are given at once share a write, and one that is illegal takes no other with it', async () => {
  const [, bram] = (await Party.game(['Ada', 'Bram'])).browsers;
  let writes = 0;
  bram.store.refuses = (key) => void (writes += key === 'outbox/1');
  await Promise.all([1, 99, 2].map((id) => bram.order(wait(id))));
  expect([writes, bram.status.orders, bram.status.unacknowledged]).toEqual([
    1,
    [wait(1), wait(2)],
    0,
  ]);
  expect(bram.notices).toEqual([{ kind: 'refused', reason: 'notYourUnit' }]);
});

test('a resend gets its first answer again, even after its turn has closed', async () => {
  const [, batch] = await playTurn();
  await expectRefusal(batch, receipt(2));
});

test('a full journal refuses everything but the commit that lets its turn close', () => {
  const orders = Array.from({ length: MAX_ORDERS_PER_TURN + 1 }, () => wait(1));
  const { journal, fault } = Journal.open(desk.ledger.position, 1).append(orders);
  expect([journal.length, fault]).toEqual([MAX_ORDERS_PER_TURN, 'tooManyOrders']);
  const last = journal.append([COMMIT, COMMIT]);
  expect([last.journal.length, last.fault]).toEqual([MAX_ORDERS_PER_TURN + 1, 'tooManyOrders']);
});
