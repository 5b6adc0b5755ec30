import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMIT, legalOrders } from '../orders.ts';
import { Party } from './party.ts';

const NAMES = ['Host', 'Rival', 'Listener'];

/** Every frame that reaches the third player while the others order, one order to a message. */
async function overheard(hostOrders, rivalOrders, rivalCommits = true) {
  const party = await Party.game(NAMES, { bots: ['normal'] });
  const [host, rival, listener] = party.browsers;
  listener.frames = [];
  for (const order of rivalOrders) await rival.order(order);
  await party.wait(1000);
  await listener.order({ kind: 'fallback', fallback: 'explore' });
  for (const order of hostOrders) await host.order(order);
  if (rivalCommits) await rival.order(COMMIT);
  // Orders are not frozen by a commit, and changing them must make no sound either.
  for (const order of rivalOrders) await rival.order(order);
  await party.wait(2500);
  // What a returning guest is sent must be no different.
  await listener.reload();
  expect(rival.status.unacknowledged).toBe(0);
  expect(listener.status).toMatchObject({ connection: 'connected', closing: false });
  return listener.frames;
}

test('while a turn is open, a guest receives the same bytes whatever the others order', async () => {
  const [host, rival] = (await Party.game(NAMES, { bots: ['normal'] })).browsers;
  const whenNobodyOrders = await overheard([], []);
  await fc.assert(
    fc.asyncProperty(legalOrders(host.view), legalOrders(rival.view), async (a, b) => {
      expect(await overheard(a, b)).toEqual(whenNobodyOrders);
    }),
    { seed: 4, numRuns: 15 },
  );
});

test('a commit mark is the one thing that does change them', async () => {
  expect(await overheard([], [], false)).not.toEqual(await overheard([], [], true));
});
