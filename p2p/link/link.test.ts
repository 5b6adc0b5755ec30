import { setImmediate as settle } from 'node:timers/promises';
import { decode } from 'cborg';
import { expect, test } from 'vitest';
import { deviceWith, seededBytes } from '#tests/simulation/device.ts';
import { encode } from '../codec.ts';
import { newInvite } from '../founding.ts';
import { identityOf } from '../identity.ts';
import { ticksIn } from '../limits.ts';
import { Handshake, PROTOCOL_VERSION, readGreeting, writeGreeting } from './handshake.ts';
import { Link } from './link.ts';
import { memoryPipes } from './pipe.ts';

const invite = newInvite(0, seededBytes('link'));
const [ann, bob] = ['Ann', 'Bob'].map((name) => deviceWith(invite, name));

function endOf(device, pipe, role) {
  const end = { pipe, received: [], versions: [] };
  end.link = new Link(device, pipe, role, {
    onOpen: (peer) => (end.peer = peer),
    onMessage: (_, message) => end.received.push(decode(message)),
    onClose: () => {},
    onOtherVersion: (version) => end.versions.push(version),
  });
  return end;
}

async function connect() {
  const [a, b] = memoryPipes();
  const ends = [endOf(ann, a, 'dialler'), endOf(bob, b, 'answerer')];
  await settle();
  return ends;
}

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
  theirs.send(encode({ protocol: 99, newField: true }));
  await settle();
  expect([end.versions, end.peer]).toEqual([[99], undefined]);
});

test('an end whose timer has stopped still answers, and so stays linked', async () => {
  const [a, b] = await connect();
  for (let tick = 0; tick < ticksIn(60_000); tick++) {
    a.link.tick();
    await settle();
  }
  expect([a.link.closed, b.link.closed]).toEqual([false, false]);
});

test.each([[undefined], ['text'], [new Uint8Array(32).fill(0xff)]])(
  'a greeting whose key is %o closes the link',
  async (key) => {
    const [ours, theirs] = memoryPipes();
    const end = endOf(ann, ours, 'answerer');
    theirs.send(encode({ protocol: PROTOCOL_VERSION, key }));
    await settle();
    expect([end.link.closed, end.peer]).toEqual([true, undefined]);
  },
);

test('a third player, who has the invite and has heard both greetings, cannot read the link', () => {
  const [dialler, answerer, guess] = [1, 2, 3].map((byte) =>
    identityOf(new Uint8Array(32).fill(byte)),
  );
  const heard = (fresh) => readGreeting(writeGreeting(fresh));
  const frame = new Handshake(ann, 'dialler', dialler, heard(answerer)).outgoing.seal(
    encode('orders'),
  );
  const openWith = (fresh) =>
    new Handshake(bob, 'answerer', fresh, heard(dialler)).incoming.open(frame);
  expect(decode(openWith(answerer))).toBe('orders');
  expect(() => openWith({ ...guess, key: answerer.key })).toThrow();
});
