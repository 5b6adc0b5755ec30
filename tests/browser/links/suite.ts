import { decode } from 'cborg';
import { range } from '#core/pick.ts';
import { newInvite } from '#p2p/founding.ts';
import { MAX_FRAME_BYTES, MAX_MESSAGE_BYTES } from '#p2p/limits.ts';
import { Link } from '#p2p/link/link.ts';
import { probe } from '#p2p/link/probe.ts';
import { deviceWith, seededBytes } from '../../simulation/device.ts';
import { catchUp } from './catch-up.ts';
import { lay, until } from './wiring.ts';

const invite = newInvite(0, seededBytes('link'));
const [ann, bob] = ['Ann', 'Bob'].map((name) => deviceWith(invite, name));

async function connect(kind, dialler = ann) {
  const ends = [0, 1].map(() => ({ received: [], sent: [] }));
  await lay(kind, (pipe, isDialler) => {
    const [end, { send }] = [ends[isDialler ? 0 : 1], pipe];
    pipe.send = (frame) => end.sent.push(frame) && send(frame);
    return (end.link = new Link(
      isDialler ? dialler : bob,
      pipe,
      isDialler ? 'dialler' : 'answerer',
      {
        onMessage: (_, message) => end.received.push(decode(message)),
        onClose: (_, cause) => (end.cause = cause),
      },
    ));
  });
  await until(() => ends.every(({ link }) => link?.peer) || ends[1].link?.closed);
  return ends;
}

const shutOut = (device) => async (kind) => {
  const [, { link }] = await connect(kind, device);
  return [
    [link.closed, link.peer],
    [true, undefined],
  ];
};

const cutOff = (misbehave, cause) => async (kind) => {
  const [a, b] = await connect(kind);
  a.link.peer.send('once');
  misbehave(a);
  await until(() => a.link.closed && b.link.closed);
  return [
    [b.received, b.cause],
    [['once'], cause],
  ];
};

/** Each gives what it found, and what it should have. */
globalThis.suite = {
  'messages of any size arrive whole, in order, sealed, and from a proven key': async (kind) => {
    const [a, b] = await connect(kind);
    const noise = seededBytes('noise')(1_500_000);
    const messages = ['first', noise, 'z'.repeat(1_000_000), ...range(100), 'last'];
    for (const message of messages) a.link.peer.send(message);
    await until(() => b.received.length === messages.length);
    const isWhole = b.received.every(
      (message, index) => String(message) === String(messages[index]),
    );
    const isReadable = a.sent.some((frame) => new TextDecoder().decode(frame).includes('first'));
    const largest = Math.max(...a.sent.map(({ length }) => length));
    return [
      [isWhole, isReadable, largest, b.link.peer.key],
      [true, false, MAX_FRAME_BYTES, ann.identity.key],
    ];
  },
  'a traffic test names the route': async (kind) => {
    const [a] = await connect(kind);
    await until(() => kind !== 'turn' || a.link.pipe.usesTurn);
    const reading = await probe(a.link, '', () => performance.now(), true);
    return [
      [reading.kind, reading.kilobytesPerSecond > 0],
      [kind === 'memory' ? 'direct' : kind, true],
    ];
  },
  'a peer without the room secret is shut out': shutOut(
    deviceWith({ ...invite, roomSecret: new Uint8Array(16) }, 'Eve'),
  ),
  'so is one that claims another’s key': shutOut({
    ...ann,
    identity: { ...bob.identity, key: ann.identity.key },
  }),
  'a repeated frame cuts it off': cutOff((a) => a.link.pipe.send(a.sent.at(-1)), 'broken'),
  'so does an oversize one': cutOff(
    (a) => a.link.pipe.send(new Uint8Array(MAX_FRAME_BYTES + 1)),
    'broken',
  ),
  'so does a message that inflates past the limit': cutOff(
    (a) => a.link.peer.send(new Uint8Array(MAX_MESSAGE_BYTES)),
    'broken',
  ),
  'a 5 MB catch-up that is interrupted completes': catchUp,
};
