import { randomBytes } from '@noble/hashes/utils.js';
import { decode as decodeAnything } from 'cborg';
import fc from 'fast-check';
import { botOrders } from '#core/bot/bot.ts';
import { decode, digest, encode } from '#p2p/codec.ts';
import { Door } from '#p2p/door/door.ts';
import { FileError } from '#p2p/files/faults.ts';
import { writeGameFile } from '#p2p/files/game-file.ts';
import { importParcel } from '#p2p/files/import.ts';
import { readParcel, wrap } from '#p2p/files/parcel.ts';
import { findParcels, toText } from '#p2p/files/text.ts';
import { formatInvite, parseInvite } from '#p2p/invite.ts';
import { readGreeting } from '#p2p/link/handshake.ts';
import { Rendezvous } from '#p2p/link/rendezvous.ts';
import { publication, publicationIn } from '#p2p/link/signalling.ts';
import { Replica } from '#p2p/replica.ts';
import { formatPass, parsePass } from '#p2p/watch/pass.ts';
import { forTheWire, showingSchema } from '#p2p/watch/showing.ts';
import { Envelope } from '#p2p/wire/envelope.ts';
import { PHRASEBOOK } from '#p2p/wire/phrasebook.ts';
import { Assembler, toChunks } from '#p2p/wire/frames.ts';
import { COMMIT } from './orders.ts';
import { MemoryStore } from './simulation/device.ts';
import { Circle, contentOf, playByFile, runErrands } from './simulation/files.ts';
import { Party } from './simulation/party.ts';

function insist(isSo, complaint) {
  if (!isSo) throw new Error(complaint);
}

/** Some bytes with a few runs overwritten, put in or taken out. */
const splicings = (bytes) =>
  fc
    .array(fc.tuple(fc.nat(bytes.length), fc.nat(4), fc.uint8Array({ maxLength: 4 })), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      Uint8Array.from(
        edits.reduce((all, [at, cut, put]) => all.toSpliced(at, cut, ...put), [...bytes]),
      ),
    );

const textSplicings = (text) =>
  splicings(Buffer.from(text)).map((bytes) => Buffer.from(bytes).toString());

function pathsIn(value, path = []) {
  const isBranch = value && typeof value === 'object' && !(value instanceof Uint8Array);
  return [
    path,
    ...(isBranch ? Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key])) : []),
  ];
}

/** A value with one part changed, mostly to something that its schema will still let through. */
function mutations(value) {
  // Most of a game's parts are its ruleset's, and one signature covers them all.
  const paths = pathsIn(value).filter(
    (path, index) => path.length > 0 && (!path.includes('rules') || index % 50 === 0),
  );
  const at = (root, path) => path.reduce((part, key) => part[key], root);
  const changesTo = (old) =>
    fc.oneof(
      fc.constantFrom(null, 0, 1, 2, 7, 8, 999, -1, 2 ** 31, true, false, '', []),
      fc.constantFrom(...paths).map((path) => at(value, path)),
      {
        weight: 2,
        arbitrary: fc
          .constantFrom(...paths.filter((path) => typeof at(value, path) === typeof old))
          .map((path) => at(value, path)),
      },
      fc.constant(Array.isArray(old) ? old.slice(1) : typeof old === 'number' ? old + 1 : !old),
      fc.constant(Array.isArray(old) ? [...old, ...old] : typeof old === 'number' ? old - 1 : null),
    );
  return fc.constantFrom(...paths).chain((path) =>
    changesTo(at(value, path)).map((change) => {
      const copy = structuredClone(value);
      at(copy, path.slice(0, -1))[path.at(-1)] = structuredClone(change);
      return copy;
    }),
  );
}

/** An import is refused with a cause and writes nothing, or leaves a game that opens. */
async function tryImport({ store: { data } }, bytes) {
  const store = Object.assign(new MemoryStore(), { data: new Map(data) });
  for (const found of findParcels(bytes).filter(({ ok }) => ok)) {
    const before = new Map(store.data);
    await importParcel(store, randomBytes, found.value, { name: '', choice: 'theirs' }).catch(
      (error) => {
        if (!(error instanceof FileError)) throw error;
        insist(
          [...store.data].every(([key, value]) => before.get(key) === value),
          'A refused file was stored.',
        );
      },
    );
  }
}

async function fileProperties() {
  const circle = await Circle.underWay(['Ada', 'Bram', 'Cy'], { size: 'small' });
  const { browsers } = circle;
  const [ada, bram, cy] = browsers;
  await ada.do('petition', { kind: 'newCloser', seat: 0 });
  await playByFile(browsers, (view) => botOrders(view, 'easy').slice(0, -1));
  await ada.say('Psst', [1]);
  await ada.order(COMMIT);
  const behind = { store: { data: new Map(cy.store.data) } };
  await runErrands(browsers);
  await bram.order({ kind: 'fallback', fallback: 'guard' }, COMMIT);
  await bram.say('Hello');
  await bram.do('petition', { kind: 'rollback', turn: 1 });
  const [packet, bundle] = [
    await bram.session.intents.parcel('orders'),
    await ada.session.intents.parcel('game'),
  ];
  const { device } = bram.session;
  const [sent, { game }] = [packet, bundle].map((file) =>
    decodeAnything(Uint8Array.from(contentOf(file))),
  );
  const signedAgain = ({ answer, enclosure }) => {
    const signature = device.identity.sign(
      digest('papers', readParcel(packet).gameId, enclosure?.papers ?? null),
    );
    return wrap(device, 'packet', { answer, enclosure: enclosure && { ...enclosure, signature } });
  };
  const importers = fc
    .constantFrom(0, 1, 2)
    .map((index) => [behind, cy, { store: new MemoryStore() }][index]);
  return {
    'a damaged file or text': fc.asyncProperty(
      fc.oneof(...[packet, Buffer.from(toText(packet)), bundle].map(splicings)),
      (bytes) => tryImport(ada, bytes),
    ),
    'a doctored packet': fc.asyncProperty(mutations(sent), (changed) =>
      tryImport(ada, signedAgain(changed)),
    ),
    'a doctored game': fc.asyncProperty(
      mutations(game),
      fc.noShrink(importers),
      (changed, importer) => tryImport(importer, writeGameFile(device, changed)),
    ),
  };
}

/** Every kind of message that a short game sends, each way. */
async function liveGame() {
  const party = await Party.lobby(['Ada', 'Bram'], {
    bots: ['easy'],
    size: 'small',
    pace: 'brisk',
  });
  const [ada, bram] = party.browsers;
  const heard = { toHost: [], toGuest: [] };
  const tap = (owner, messages) => {
    const receive = owner.receive.bind(owner);
    owner.receive = (peer, bytes, ...rest) => (
      messages.push(decodeAnything(bytes)),
      receive(peer, bytes, ...rest)
    );
  };
  tap(ada.session.connector.host, heard.toHost);
  tap(bram.session.guest, heard.toGuest);
  await party.launch();
  await bram.say('Hello', [0]);
  await party.commitAll();
  await bram.move('pause', { paused: true });
  await bram.do('petition', { kind: 'rollback', turn: 1 });
  await ada.do('answerPetition', { kind: 'rollback', turn: 1 }, true);
  await party.commitAll();
  await bram.do('petition', { kind: 'gather' });
  const late = await party.join('Late');
  await late.do('askForSeat', 1);
  await bram.do('answerClaim', bram.status.claims[0].key, 1, true);
  return {
    heard,
    disks: [ada, bram].map(({ store }) => store.data),
    picture: bram.pictures.at(-1),
    party,
  };
}

async function wireProperties() {
  const { heard, disks, picture, party: played } = await liveGame();
  const { device } = played.browsers[0].session;
  /** Whatever one end says, the other's code does not throw, and its log still opens. */
  const trySaying = async (messages, isToHost) => {
    const party = new Party('party');
    const [ada, bram] = ['Ada', 'Bram'].map((name) => party.newBrowser(name));
    for (const [index, browser] of [ada, bram].entries()) {
      browser.store.data = new Map(disks[index]);
      await browser.open();
    }
    const { key } = bram.session.device.identity;
    const peer = isToHost
      ? bram.session.guest.host
      : ada.session.connector.host.members.all().find((one) => one.key === key);
    for (const message of messages) peer.send(message);
    await party.settle();
    const { status, session } = isToHost ? ada : bram;
    insist(status.trouble?.kind !== 'fault', status.trouble?.detail);
    await Replica.open(session.device);
  };
  const someOf = (messages) =>
    fc.array(fc.constantFrom(...messages).chain(mutations), { minLength: 1, maxLength: 8 });
  const sealed = (purpose, secret, value, dictionary) =>
    mutations(value).map((one) => new Envelope(purpose, secret, randomBytes, dictionary).seal(one));
  const { roomSecret } = device.membership;
  const { key } = device.identity;
  const address = { relay: '0'.repeat(32), direct: null };
  const hosting = {
    type: 'hosting',
    address,
    term: { number: 1, key },
    quorate: true,
    company: [key.slice(0, 8)],
    at: null,
    verdict: null,
  };
  const showing = {
    type: 'showing',
    seat: 2,
    players: Array(3).fill({ name: 'A', team: null }),
    delay: 0,
    picture: forTheWire(picture),
  };
  const [chunk] = toChunks(encode(showing));
  const survives = (inputs, read) => fc.property(inputs, (input) => void read(input));
  return {
    'messages to a host': fc.asyncProperty(someOf(heard.toHost), (all) => trySaying(all, true)),
    'messages to a guest': fc.asyncProperty(someOf(heard.toGuest), (all) => trySaying(all, false)),
    'a showing': survives(splicings(encode(showing)), (bytes) => decode(showingSchema, bytes)),
    'a chunk': fc.property(splicings(chunk), (bytes) => {
      let message;
      try {
        message = new Assembler().add(bytes, 1 << 16);
      } catch {
        // Its link is closed.
      }
      insist(!(message?.length > 1 << 16), 'It is over the limit.');
    }),
    'a greeting': survives(
      splicings(encode({ protocol: 5, key: new Uint8Array(32) })),
      readGreeting,
    ),
    'an announcement': survives(sealed('rendezvous', roomSecret, hosting, PHRASEBOOK), (bytes) =>
      new Rendezvous(device, () => {}).read(bytes),
    ),
    'a knock': survives(
      sealed('door', Buffer.from('ABCDEF'), { type: 'knock', key, name: 'A' }),
      (bytes) => new Door('ABCDEF', randomBytes, () => {}).hear(bytes),
    ),
    'a publication': survives(
      textSplicings(publication('topic', chunk.subarray(0, 30))),
      publicationIn,
    ),
    'an invite': survives(textSplicings(formatInvite(device.membership)), parseInvite),
    'a watch link': survives(textSplicings(formatPass({ roomSecret, key })), parsePass),
  };
}

/** By name, for everything that reads bytes from outside. */
export async function decoderProperties() {
  return { ...(await fileProperties()), ...(await wireProperties()) };
}
