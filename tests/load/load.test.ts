import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { range } from '#core/pick.ts';
import { DEFAULT_LIMITS } from '#signal-server/limits.ts';
import { publish, roomNumbered, subscriber } from '../sockets.ts';
import { crowdedServer, ROOMS } from './crowd.ts';

test('5,000 sockets in 1,000 rooms are served through a flood, and their memory comes back', async () => {
  const server = await crowdedServer();
  onTestFinished(server.stop);
  const before = await server.weigh();
  await server.fill();
  const full = await server.weigh();

  const offenders = await Promise.all(
    range(2).map(() => subscriber(server.localUrl, roomNumbered(ROOMS))),
  );
  const cutOff = Promise.all(offenders.map((socket) => once(socket, 'close')));
  for (let count = 0; count < 2 * DEFAULT_LIMITS.maxMessages; count++)
    publish(offenders[0], 'flood');
  offenders[1].send('rubbish');
  const expected = range(ROOMS).map((room) => Array(3).fill(roomNumbered(room)));
  expect(await server.speak()).toEqual(expected);
  await cutOff;
  expect(await server.speak()).toEqual(expected);

  await server.empty();
  const shareKept = async () =>
    ((await server.weigh()).heldMb - before.heldMb) / (full.heldMb - before.heldMb);
  await expect.poll(shareKept, { timeout: 30_000 }).toBeLessThan(0.15);
});
