import { decode as decodeCbor, encode as encodeCbor } from 'cborg';
import { describe, expect, test } from 'vitest';
import { orderSchema } from '#core/orders/order.ts';
import { rulesetSchema } from '#core/rules/ruleset.ts';
import { textOf as readLine } from '#p2p/chat/line.ts';
import { digest, encode } from '#p2p/codec.ts';
import { Door, doorRoom, Knocker } from '#p2p/door/door.ts';
import { readGameFile, verifyGame } from '#p2p/files/game-file.ts';
import { packetSchema, readPacket } from '#p2p/files/packet.ts';
import { lockFor, readParcel } from '#p2p/files/parcel.ts';
import { findParcels, toText } from '#p2p/files/text.ts';
import { VOCABULARY } from '#p2p/files/vocabulary.ts';
import { identityOf } from '#p2p/identity.ts';
import { formatInvite, parseInvite, roomName } from '#p2p/invite.ts';
import { Link } from '#p2p/link/link.ts';
import { Relay } from '#p2p/link/relay.ts';
import { Rendezvous } from '#p2p/link/rendezvous.ts';
import { Journal } from '#p2p/log/journal.ts';
import { Ledger } from '#p2p/log/ledger.ts';
import { markOf, startingPosition } from '#p2p/log/position.ts';
import { replay } from '#p2p/log/replay.ts';
import { commitmentOf, revealOf, sealSchema, signSeal } from '#p2p/log/seal.ts';
import { rematchInvite } from '#p2p/rematch.ts';
import { formatPass, parsePass } from '#p2p/watch/pass.ts';
import { showingSchema } from '#p2p/watch/showing.ts';
import { guestMessageSchema, hostMessageSchema } from '#p2p/wire/messages.ts';
import { PHRASEBOOK } from '#p2p/wire/phrasebook.ts';
import { topicMessageSchema } from '#signal-server/messages.ts';
import { MemoryStore, seededBytes } from './simulation/device.ts';
import * as reader from './vectors/reader.ts';
import { bytesOf, page, VECTORS } from './vectors/vectors.ts';

// These formats are frozen. If a vector fails, it is the code that has to change.

const { keys, invite, journal, seal, files, announcement, link, relay, joinCode, watch } = VECTORS;
const { gameId, roomSecret } = invite;
const { game } = files.game;
const ROLES = [
  ['dialler', 'answerer'],
  ['answerer', 'dialler'],
];

function deviceOf(who, randomBytes = seededBytes(who)) {
  const { secretKey } = keys[who];
  const membership = { gameId, roomSecret, secretKey };
  return { membership, identity: identityOf(secretKey), randomBytes };
}

/** One end of the vectors' link, once it has been given some frames. */
function linkEnd(role, frames) {
  const end = { sent: [], heard: [] };
  const pipe = { route: 'relay', send: (frame) => end.sent.push(frame), close() {} };
  const device = deviceOf(link[role].who, () => link[role].fresh.secretKey);
  new Link(device, pipe, role, {
    onOpen: (peer) => (end.peer = peer),
    onMessage: (_, message) => end.heard.push(decodeCbor(message)),
    onClose() {},
  });
  for (const frame of frames) pipe.listener.onFrame(frame);
  return end;
}

describe('the product', () => {
  test('encodes, hashes and primes its compressor as the vectors do', () => {
    for (const { value, bytes } of VECTORS.cbor) expect(encode(value)).toEqual(bytes);
    for (const one of VECTORS.digests)
      expect(digest(one.purpose, ...one.values)).toEqual(one.digest);
    expect(reader.join(VOCABULARY)).toEqual(VECTORS.dictionaries.vocabulary);
    expect(PHRASEBOOK).toEqual(VECTORS.dictionaries.phrasebook);
  });

  test('gives the keys, the invite and the watch link', () => {
    const [ann, bob] = [deviceOf('ann').identity, deviceOf('bob').identity];
    expect([ann.key, bob.key]).toEqual([keys.ann.key, keys.bob.key]);
    expect([ann.agree(bob.key), bob.agree(ann.key)]).toEqual([keys.agreed, keys.agreed]);
    expect([formatInvite(invite), roomName(invite)]).toEqual([invite.text, invite.room]);
    expect(parseInvite(invite.text)).toEqual({ gameId, roomSecret });
    expect(rematchInvite(invite)).toEqual(invite.rematch);
    expect([formatPass(watch), roomName(watch)]).toEqual([watch.pass, watch.room]);
    expect(parsePass(watch.pass)).toEqual({ roomSecret: watch.roomSecret, key: watch.key });
  });

  test('signs the journal and the seal', () => {
    const [ann, start] = [deviceOf('ann'), startingPosition(game.genesis)];
    const made = Journal.open(start, journal.seat).append(journal.orders).journal;
    expect(journal.digests.map((_, count) => made.digest(count))).toEqual(journal.digests);
    expect(ann.identity.sign(made.digest())).toEqual(journal.signature);
    const { seats, dueAtMs } = seal;
    const commitment = commitmentOf(start, revealOf(ann, start, seats), () => journal.orders);
    expect(signSeal(ann, { head: start.chain.head, seats, commitment, dueAtMs })).toEqual(seal);
  });

  test('reads the game, and replays it to the same marks', () => {
    const parcel = readParcel(files.game.bytes);
    expect(readGameFile(parcel)).toEqual({ game, sender: files.game.sender });
    expect(verifyGame(parcel).table).toEqual(VECTORS.lastTable);
    const positions = [startingPosition(game.genesis)];
    replay(game.genesis, game.records, ({ after }) => positions.push(after));
    expect(
      positions.map((position) => {
        const { round, state, chain } = position;
        return { round, turn: state.turn, chain, mark: markOf(position) };
      }),
    ).toEqual(VECTORS.positions);
    expect(readLine(deviceOf('bob'), game.papers.chat[1])).toBe(VECTORS.whisper);
  });

  test('opens the game from a store that has only its log', async () => {
    const store = new MemoryStore();
    const rounds = game.records.map((record) => [`round/${record.round}`, record]);
    await store.write(['genesis', game.genesis], ...rounds);
    expect((await Ledger.open(store)).mark).toBe(VECTORS.positions.at(-1).mark);
  });

  test('reads the packet: plain, as text and locked', () => {
    const { packet, locked } = files;
    expect(readPacket(readParcel(packet.bytes))).toEqual(packet.content);
    expect(toText(packet.bytes)).toBe(packet.text);
    const [found] = findParcels(reader.utf8(`My orders: #/import/${packet.text} and good luck`));
    expect(readPacket(found.value)).toEqual(packet.content);
    expect(lockFor(gameId, locked.passphrase)).toEqual(locked.key);
    expect(readPacket(readParcel(locked.bytes), locked.key)).toEqual(packet.content);
  });

  test('reads the announcement and the join code’s notes', () => {
    expect(new Rendezvous(deviceOf('bob')).read(announcement.sealed)).toEqual(announcement.value);
    expect(doorRoom(joinCode.code)).toBe(joinCode.room);
    const door = new Door(joinCode.code, seededBytes('door'), () => {});
    door.hear(joinCode.knock);
    expect(door.callers).toEqual([{ key: keys.bob.key, name: 'Bob' }]);
    const knocker = new Knocker(joinCode.code, () => keys.bob.secretKey);
    expect(knocker.hear(joinCode.welcome)).toEqual({ kind: 'welcome', invite: invite.text });
  });

  test('writes the relay’s letters', () => {
    const posted = [];
    const post = (to, letter) => posted.push([to, reader.join(letter)]);
    const dialler = new Relay(relay.from, { post, emit() {}, newPipe: () => 1 });
    dialler.dial(relay.to);
    dialler.send(1, link.dialler.frames[0]);
    dialler.hangUp(1);
    expect(posted).toEqual(relay.letters.map((letter) => [relay.to, letter]));
  });

  test.each(ROLES)('as the %s, greets and understands the %s', (role, other) => {
    const { sent, heard, peer } = linkEnd(role, link[other].frames);
    expect(reader.join(sent[0])).toEqual(link[role].frames[0]);
    expect([peer.key, heard]).toEqual([keys[link[other].who].key, [link[other].message]]);
  });
});

describe('a reader made from the pages', () => {
  const { H, X, join, utf8, textOf, checkSigned, without, unbox } = reader;

  test('works out the digests, the keys and the links to share', () => {
    for (const one of VECTORS.digests) expect(H(one.purpose, ...one.values)).toEqual(one.digest);
    for (const { secretKey, key } of [keys.ann, keys.bob])
      expect(reader.keyOf(secretKey)).toBe(key);
    expect(reader.agree(keys.ann.secretKey, keys.bob.key)).toEqual(keys.agreed);
    expect(textOf(join(reader.idBytes(gameId), roomSecret), 'base64url')).toBe(invite.text);
    expect(X('room', roomSecret).slice(0, 32)).toBe(invite.room);
    expect(textOf(join(watch.roomSecret, bytesOf(watch.key)), 'base64url')).toBe(watch.pass);
  });

  test('works out the rematch', () => {
    const bits = (bytes) => [...bytes].map((byte) => byte.toString(2).padStart(8, '0')).join('');
    const [old, next] = [gameId, invite.rematch.gameId].map((id) => bits(reader.idBytes(id)));
    const r = H('rematch', gameId, roomSecret);
    const s = `0${bits(r.slice(22, 26)).slice(1)}`;
    const parts = [old.slice(0, 48), '0111', s.slice(0, 12), '10', s.slice(12), bits(r).slice(-42)];
    expect([parts.join(''), r.slice(0, 16)]).toEqual([next, invite.rematch.roomSecret]);
  });

  test('signs the journal and the seal', () => {
    const [{ secretKey }, { head, seats }] = [keys.ann, seal];
    expect(reader.journalDigests(gameId, journal)).toEqual(journal.digests);
    expect(reader.sign(secretKey, journal.digests.at(-1))).toEqual(journal.signature);
    const salt = H('salt', secretKey, head).slice(0, 16);
    expect(X('commitment', head, salt, seats, [journal.orders])).toBe(seal.commitment);
    checkSigned(seal, H('seal', without(seal, 'key', 'signature')));
  });

  test('checks every signature in the game, and comes to the same marks', () => {
    const { signature, ...content } = reader.readFile(files.game.bytes, 0, gameId);
    expect(content).toEqual({ game, sender: files.game.sender });
    checkSigned({ key: content.sender, signature }, H('game', game));
    const log = new reader.Log(game.genesis);
    const positions = [log.position];
    for (const record of game.records) {
      log.add(record);
      positions.push(log.position);
    }
    expect([positions, log.table]).toEqual([VECTORS.positions, VECTORS.lastTable]);
    const { chat } = game.papers;
    for (const line of chat) checkSigned(line, H('chat', gameId, without(line, 'signature')));
    const { box } = chat[1].text.boxes.find(({ key }) => key === keys.bob.key);
    expect(decodeCbor(unbox(H(`whisper/${gameId}`, keys.agreed), box))).toBe(VECTORS.whisper);
  });

  test('opens the packet: plain, as text and locked', () => {
    const { packet, locked } = files;
    expect(reader.readFile(packet.bytes, 1, gameId)).toEqual(packet.content);
    expect(textOf(packet.bytes, 'base64').replaceAll('=', '')).toBe(packet.text);
    const lock = reader.lockOf(gameId, locked.passphrase);
    expect(reader.readFile(locked.bytes, 1, gameId, lock)).toEqual(packet.content);
    const { answer, enclosure } = packet.content;
    expect(answer.seal).toBe(parseInt(seal.commitment.slice(0, 8), 16));
    const { papers, sender: key, signature } = enclosure;
    checkSigned({ key, signature }, H('papers', gameId, papers));
  });

  test('writes a game file that the product accepts', () => {
    const signature = reader.sign(keys.bob.secretKey, H('game', game));
    const bytes = reader.writeFile(0, gameId, { game, sender: keys.bob.key, signature });
    expect(markOf(verifyGame(readParcel(bytes)))).toBe(VECTORS.positions.at(-1).mark);
  });

  test('opens the announcement and the join code’s welcome', () => {
    const packed = unbox(H('rendezvous', roomSecret), announcement.sealed);
    const { phrasebook } = VECTORS.dictionaries;
    expect(decodeCbor(reader.unpack(packed, phrasebook))).toEqual(announcement.value);
    expect(X('door', joinCode.code).slice(0, 32)).toBe(joinCode.room);
    const { from, box } = decodeCbor(unbox(H('door', utf8(joinCode.code)), joinCode.welcome));
    const agreed = reader.agree(keys.bob.secretKey, from);
    expect(decodeCbor(unbox(H('invite', agreed), box))).toBe(invite.text);
  });

  test.each(ROLES)('as the %s, matches the vectors and talks to the product', (role, other) => {
    const { who, fresh, message, frames } = link[role];
    const challenge = H('link', gameId, link.dialler.fresh.key, link.answerer.fresh.key);
    const agreed = reader.agree(fresh.secretKey, link[other].fresh.key);
    const key = reader.linkKey(reader.join(roomSecret, agreed), challenge, role);
    const greeting = join(encodeCbor({ protocol: 5, key: bytesOf(fresh.key) }));
    const signature = reader.sign(keys[who].secretKey, H('proof', challenge, role));
    const proof = { key: keys[who].key, signature };
    expect([challenge, key, greeting]).toEqual([link.challenge, link[role].key, frames[0]]);
    expect(reader.readFrames(key, frames.slice(1))).toEqual([proof, message]);

    // Hashes do not compress, so this takes two chunks.
    const long = Array.from({ length: 600 }, (_, count) => H('filler', count));
    const end = linkEnd(other, [greeting, ...reader.writeFrames(key, [proof, message, long])]);
    expect([end.peer.key, end.heard]).toEqual([proof.key, [message, long]]);
    end.peer.send(long);
    const replies = reader.readFrames(link[other].key, end.sent.slice(1));
    expect([end.sent.length, replies[1]]).toEqual([4, long]);
  });
});

describe('the pages', () => {
  const [format, protocol] = [page('format.md'), page('protocol.md')];
  const codeIn = (text) =>
    text.match(/`[^`]+`/g)?.flatMap((span) => span.match(/\w+/g) ?? []) ?? [];
  const choicesOf = (schema) =>
    schema.options.flatMap((option) => (option.options ? choicesOf(option) : [option]));

  /** Every field's name and every fixed word, outside the ruleset. */
  function wordsOf(schema) {
    if (typeof schema === 'string') return [schema];
    if (!schema || schema === rulesetSchema) return [];
    const { entries = {}, options = [], pipe = [], items = [], item, wrapped, literal } = schema;
    const inner = [...Object.entries(entries).flat(), ...options, ...pipe, ...items];
    return [...inner, item, wrapped, literal].flatMap(wordsOf);
  }

  test.each([
    ['order', orderSchema, format],
    ['guest’s message', guestMessageSchema, protocol],
    ['host’s message', hostMessageSchema, protocol],
    ['spectator’s message', showingSchema, protocol],
    ['message to the server', topicMessageSchema, protocol],
  ])('have a row for every %s, with its fields', (_, schema, text) => {
    const rows = text.match(/^\|.*/gm).map((row) => row.split('|').slice(1, 3).map(codeIn));
    const missing = choicesOf(schema).flatMap(({ entries: { [schema.key]: tag, ...fields } }) => {
      // The roll's fields have a table of their own.
      const names = tag.literal === 'roll' ? [] : Object.keys(fields);
      const fits = ([tags, listed]) =>
        tags.includes(tag.literal) && names.every((name) => listed.includes(name));
      return rows.some(fits) ? [] : [tag.literal];
    });
    expect(missing).toEqual([]);
  });

  test('name every field and fixed word of a message, a packet and a seal', () => {
    const named = new Set(codeIn(format + protocol));
    const words = [guestMessageSchema, hostMessageSchema, packetSchema, sealSchema].flatMap(
      wordsOf,
    );
    expect(words).toEqual(expect.arrayContaining(['waitsFor', 'citadel', 'liftBans']));
    expect(words.filter((word) => !named.has(word))).toEqual([]);
  });
});
