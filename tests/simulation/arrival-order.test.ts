import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encode } from '#p2p/codec.ts';
import { COMMIT, legalOrders } from '../orders.ts';
import { HostDesk } from './desk.ts';

const SEATS = [0, 1, 2];

function outcomeOf({ ledger }) {
  const { record, after } = ledger.last;
  return { bytes: encode(record), turnHash: record.turnHash, chain: after.chain };
}

test('any interleaving of seats’ orders, with duplicates, gives one record and one set of hashes', async () => {
  const sample = await HostDesk.open();
  const lists = fc.tuple(...SEATS.map((seat) => legalOrders(sample.view(seat), 5)));
  // Any slice of a seat's list, at any time: overlapping, repeated, or ahead of what has arrived.
  const slice = fc.record({
    seat: fc.constantFrom(...SEATS),
    from: fc.nat(5),
    length: fc.integer({ min: 1, max: 4 }),
  });
  const finishing = fc.shuffledSubarray(SEATS, { minLength: SEATS.length });
  const refusals = new Set();

  await fc.assert(
    fc.asyncProperty(
      lists,
      fc.array(slice, { maxLength: 25, size: 'max' }),
      finishing,
      async (given, slices, last) => {
        const orders = given.map((list) => [...list, COMMIT]);
        const inOrder = await HostDesk.open();
        for (const seat of SEATS) await inOrder.say(seat, inOrder.batch(seat, orders[seat]));
        await inOrder.vote(0, 1);

        const jumbled = await HostDesk.open();
        const rest = last.map((seat) => ({ seat, from: 0, length: Infinity }));
        for (const { seat, from, length } of [...slices, ...rest]) {
          const start = from % orders[seat].length;
          const batch = jumbled.batch(seat, orders[seat].slice(0, start + length), start);
          const [receipt] = await jumbled.say(seat, batch);
          refusals.add(receipt.refusal);
        }
        await jumbled.vote(...last.slice(0, 2));

        expect(outcomeOf(jumbled)).toEqual(outcomeOf(inOrder));
        const { journals } = jumbled.ledger.last.record;
        expect(SEATS.map((seat) => journals[seat].orders)).toEqual(orders);
      },
    ),
    { seed: 3, numRuns: 30 },
  );
  expect(refusals).toEqual(new Set([null, 'gap']));
});
