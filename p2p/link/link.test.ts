import { setImmediate as settle } from 'node:timers/promises';
import { randomBytes } from 'node:crypto';
import { decode } from 'cborg';
import { expect, test } from 'vitest';
import { deviceWith, seededBytes } from '#tests/simulation/device.ts';
import { encode } from '../codec.ts';
import { newInvite } from '../founding.ts';
import { MAX_FRAME_BYTES, MAX_MESSAGE_BYTES, ticksIn } from '../limits.ts';
import { Link } from './link.ts';
import { memoryPipes } from './pipe.ts';

const invite = newInvite(0, seededBytes('link'));
const [ann, bob] = ['Ann', 'Bob'].map((name) => deviceWith(invite, name));

function endOf(device, pipe, role) {
  const end = { pipe, received: [], sent: [], versions: [] };
  const { send } = pipe;
  pipe.send = (frame) => end.sent.push(frame) && send(frame);
  end.link = new Link(device, pipe, role, {
    onOpen: (peer) => (end.peer = peer),
    onMessage: (_, message) => end.received.push(decode(message)),
    onClose: () => {},
    onOtherVersion: (version) => end.versions.push(version),
  });
  return end;
}

async function connect(dialler = ann) {
  const [a, b] = memoryPipes();
  const ends = [endOf(dialler, a, 'dialler'), endOf(bob, b, 'answerer')];
  await settle();
  return ends;
}

test('each end learns the other’s key, and messages of any size arrive whole and in order', async () => {
  const [a, b] = await connect();
  expect([a.peer.key, b.peer.key]).toEqual([bob.identity.key, ann.identity.key]);
  const messages = [
    'first',
    randomBytes(300_000).toString('base64'),
    'z'.repeat(1_000_000),
    'last',
  ];
  for (const message of messages) a.peer.send(message);
  await settle();
  expect(b.received).toEqual(messages);
  expect(Math.max(...a.sent.map(({ length }) => length))).toBe(MAX_FRAME_BYTES);
  expect(Buffer.concat(a.sent).includes('first')).toBe(false);
});

test.each([
  ['lacks the room secret', deviceWith({ ...invite, roomSecret: new Uint8Array(16) }, 'Eve')],
  [
    'claims a key that it does not hold',
    { ...ann, identity: { ...bob.identity, key: ann.identity.key } },
  ],
])('a peer that %s is cut off', async (_, device) => {
  const [, b] = await connect(device);
  expect([b.peer, b.link.closed]).toEqual([undefined, true]);
});

test.each([
  ['a frame that it has sent before', (a) => a.pipe.send(a.sent.at(-1))],
  ['an oversize frame', (a) => a.pipe.send(new Uint8Array(MAX_FRAME_BYTES + 1))],
  [
    'a message that would inflate past the limit',
    (a) => a.peer.send(new Uint8Array(MAX_MESSAGE_BYTES)),
  ],
])('a peer that sends %s is cut off', async (_, misbehave) => {
  const [a, b] = await connect();
  a.peer.send('once');
  misbehave(a);
  await settle();
  expect([b.received, b.link.closed]).toEqual([['once'], true]);
});

test('a quiet link lives on its heartbeat, and dies without it', async () => {
  const [a, b] = await connect();
  for (let tick = 0; tick < ticksIn(20_000); tick++) {
    for (const end of [a, b]) end.link.tick();
    await settle();
  }
  expect([a.link.closed, b.link.closed, b.received]).toEqual([false, false, []]);
  for (let tick = 0; tick < ticksIn(5000); tick++) a.link.tick();
  expect(a.link.closed).toBe(true);
});

test('a peer of another version is named as one', async () => {
  const [ours, theirs] = memoryPipes();
  const end = endOf(ann, ours, 'dialler');
  theirs.send(encode({ protocol: 99, nonce: new Uint8Array(16), newField: true }));
  await settle();
  expect([end.versions, end.peer]).toEqual([[99], undefined]);
});
