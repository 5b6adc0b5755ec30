// A second implementation, from docs/format.md and docs/protocol.md. It imports nothing of the product's.
import assert from 'node:assert/strict';
import crypto from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { decode, encode } from 'cborg';
import { bytesOf, VECTORS } from './vectors.ts';

const { vocabulary, phrasebook } = VECTORS.dictionaries;
const VACANT = '0'.repeat(64);

export const join = (...parts) => new Uint8Array(Buffer.concat(parts));
export const utf8 = (text) => join(Buffer.from(text));
export const textOf = (bytes, encoding = 'hex') => Buffer.from(bytes).toString(encoding);
export const idBytes = (gameId) => bytesOf(gameId.replaceAll('-', ''));
const bigEndian = (number, length) => bytesOf(number.toString(16).padStart(2 * length, '0'));
const hash = (name, bytes) => join(crypto.createHash(name).update(bytes).digest());

export const H = (...values) => hash('sha256', encode(values));
export const X = (...values) => textOf(H(...values));

export function without(map, ...names) {
  return Object.fromEntries(Object.entries(map).filter(([name]) => !names.includes(name)));
}

// Node takes an Ed25519 key only after its DER header.
const der = (header, bytes, type) => ({
  key: Buffer.concat([bytesOf(header), bytes]),
  format: 'der',
  type,
});
const privateOf = (secretKey) =>
  crypto.createPrivateKey(der('302e020100300506032b657004220420', secretKey, 'pkcs8'));

export function keyOf(secretKey) {
  const spki = crypto.createPublicKey(privateOf(secretKey)).export({ format: 'der', type: 'spki' });
  return textOf(spki.subarray(-32));
}

export const sign = (secretKey, digest) => join(crypto.sign(null, digest, privateOf(secretKey)));

export function checkSigned({ key, signature }, digest) {
  const spki = der('302a300506032b6570032100', bytesOf(key), 'spki');
  assert(crypto.verify(null, digest, spki, signature), 'A signature is wrong.');
}

/** Node has no arithmetic on Edwards points, so this is RFC 8032's, section 5.1. */
export function agree(secretKey, key) {
  const P = 2n ** 255n - 19n;
  const mod = (n) => ((n % P) + P) % P;
  const power = (n, e) => (e ? mod(power(mod(n * n), e / 2n) * (e % 2n ? n : 1n)) : 1n);
  const over = (a, b) => mod(a * power(b, P - 2n));
  const littleEndian = (bytes) => BigInt(`0x${textOf(bytes.toReversed())}`);
  const D = over(-121665n, 121666n);
  const add = ([x, y, z], [u, v, w]) => {
    const [a, e] = [z * w, D * x * u * y * v];
    const [f, g] = [a * a - e, a * a + e];
    return [a * f * (x * v + y * u), a * g * (y * v + x * u), f * g].map(mod);
  };
  const times = (n, point) =>
    n ? add(times(n / 2n, add(point, point)), n % 2n ? point : [0n, 1n, 1n]) : [0n, 1n, 1n];

  const encoded = littleEndian(bytesOf(key));
  const y = encoded % 2n ** 255n;
  const square = over(y * y - 1n, D * y * y + 1n);
  let x = power(square, (P + 3n) / 8n);
  if (mod(x * x) !== square) x = mod(x * power(2n, (P - 1n) / 4n));
  if (x % 2n !== encoded >> 255n) x = P - x;
  const half = littleEndian(hash('sha512', secretKey).slice(0, 32));
  const [u, v, w] = times(8n * ((half & (2n ** 254n - 8n)) | (2n ** 254n)), [x, y, 1n]);
  return bigEndian(over(v, w) | ((over(u, w) % 2n) << 255n), 32).reverse();
}

const pack = (bytes, dictionary) =>
  join(bigEndian(bytes.length, 4), deflateRawSync(bytes, { dictionary }));

export function unpack(packed, dictionary) {
  const bytes = join(inflateRawSync(packed.slice(4), { dictionary }));
  assert.deepEqual(packed.slice(0, 4), bigEndian(bytes.length, 4));
  return bytes;
}

function encrypt(key, nonce, bytes) {
  const cipher = crypto.createCipheriv('chacha20-poly1305', key, nonce, { authTagLength: 16 });
  return join(cipher.update(bytes), cipher.final(), cipher.getAuthTag());
}

function decrypt(key, nonce, bytes) {
  const cipher = crypto.createDecipheriv('chacha20-poly1305', key, nonce, { authTagLength: 16 });
  cipher.setAuthTag(bytes.slice(-16));
  return join(cipher.update(bytes.slice(0, -16)), cipher.final());
}

/** Node lacks XChaCha. Its subkey is the first and last rows of a ChaCha block, less their input. */
export function unbox(key, box) {
  const words = (bytes) => new Uint32Array(bytes.buffer);
  const cipher = crypto.createCipheriv('chacha20', key, box.slice(0, 16));
  const block = join(cipher.update(new Uint8Array(64)));
  const input = words(join(utf8('expand 32-byte k'), box.slice(0, 16)));
  const subkey = words(join(block.slice(0, 16), block.slice(48))).map((word, i) => word - input[i]);
  return decrypt(subkey, join(new Uint8Array(4), box.slice(16, 24)), box.slice(24));
}

export function lockOf(gameId, passphrase) {
  const words = passphrase.normalize('NFKC').trim().toLowerCase();
  const cost = { N: 32768, r: 8, p: 1, maxmem: 1 << 26 };
  return join(crypto.scryptSync(words, `everylastcity/${gameId}`, 32, cost));
}

function container(kind, gameId, body) {
  const length = bigEndian(body.length + 35, 4);
  const start = join(utf8('ELCITY'), Uint8Array.of(1, kind), length, idBytes(gameId), body);
  return join(start, hash('sha256', start).slice(0, 4), utf8('END'));
}

export const writeFile = (kind, gameId, content) =>
  container(kind, gameId, pack(encode(content), vocabulary));

export function readFile(bytes, kind, gameId, lock) {
  const body = bytes.slice(28, -7);
  assert.deepEqual(bytes, container(kind + (lock ? 128 : 0), gameId, body));
  return decode(unpack(lock ? unbox(lock, body) : body, vocabulary));
}

export const linkKey = (secret, challenge, role) =>
  new Uint8Array(crypto.hkdfSync('sha256', secret, challenge, encode(role), 32));

/** The frames that follow a greeting. */
export function writeFrames(key, messages) {
  const chunks = messages.flatMap((message) => {
    const [body, chunks] = [pack(encode(message), phrasebook), []];
    for (let at = 0; at < body.length; at += 16367)
      chunks.push(
        join(Uint8Array.of(at + 16367 < body.length ? 1 : 0), body.slice(at, at + 16367)),
      );
    return chunks;
  });
  return chunks.map((chunk, count) => encrypt(key, bigEndian(count, 12), chunk));
}

export function readFrames(key, frames) {
  const [messages, pieces] = [[], []];
  for (const [count, frame] of frames.entries()) {
    const chunk = decrypt(key, bigEndian(count, 12), frame);
    pieces.push(chunk.slice(1));
    if (chunk[0] === 0) messages.push(decode(unpack(join(...pieces.splice(0)), phrasebook)));
  }
  return messages;
}

export function journalDigests(gameId, { turn, head, seat, orders }) {
  const digests = [H('journal', gameId, turn, head, seat)];
  for (const order of orders) digests.push(H('order', digests.at(-1), encode(order)));
  return digests;
}

const isOccupied = ({ kind, key }) => kind === 'human' && key !== VACANT;
const isCommitted = ({ orders }) =>
  orders.findLast(({ kind }) => ['commit', 'revoke'].includes(kind))?.kind === 'commit';

/** Checks a log's signatures and works out its marks. It knows no rules, so every seat must stay in play. */
export class Log {
  round = 1;
  turn = 1;

  constructor({ charter, founder, signature }) {
    checkSigned({ key: founder, signature }, H('genesis', charter));
    assert.equal(charter.rulesHash, X('rules', charter.rules));
    const { gameId, mode, roster } = structuredClone(charter);
    this.gameId = gameId;
    this.chain = { seq: 0, head: X('genesis', charter) };
    this.table = {
      mode,
      roster,
      standIns: roster.map(() => false),
      timeouts: roster.map(() => 0),
      voters: roster.filter(isOccupied).map(({ key }) => key),
      tenants: [],
      steward: roster.some(({ key }) => key === founder) ? null : founder,
      decrees: 0,
    };
  }

  get position() {
    const { round, turn, chain, table } = this;
    return { round, turn, chain, mark: X('mark', chain.head, table).slice(0, 32) };
  }

  add(record) {
    assert.deepEqual([record.round, record.prior], [this.round, this.position.mark]);
    for (const ticket of record.tickets) this.handOver(ticket);
    const signed = record.kind === 'turn' ? this.addTurn(record) : this.addDecree(record);
    checkSigned({ key: record.closer, signature: record.signature }, signed);
    this.settle(record.kind === 'turn');
    this.round++;
  }

  enter(...entry) {
    const seq = this.chain.seq + 1;
    this.chain = { seq, head: X('entry', this.chain.head, seq, entry) };
  }

  handOver({ seat, key, name, grants }) {
    const { tenants, roster, standIns } = this.table;
    const tenancy = tenants.filter((tenant) => tenant.seat === seat).length;
    for (const grant of grants)
      checkSigned(grant, H('grant', this.gameId, seat, tenancy, key, name));
    const { team, handicap, key: old = null } = roster[seat];
    tenants.push({ seat, key: old, untilRound: this.round });
    [roster[seat], standIns[seat]] = [{ kind: 'human', name, team, handicap, key }, false];
  }

  addTurn(record) {
    const { gameId, table, turn } = this;
    const [{ head }, { journals, reveal }] = [this.chain, record];
    const lists = reveal?.seats.map((seat) => journals[seat].orders);
    const commitment = reveal && X('commitment', head, reveal.salt, reveal.seats, lists);
    for (const [seat, { orders, signature }] of journals.entries()) {
      const { key } = table.roster[seat];
      const d = journalDigests(gameId, { turn, head, seat, orders }).at(-1);
      const answers = table.mode.kind === 'file' && key !== record.closer;
      if (signature) checkSigned({ key, signature }, answers ? H('orders', commitment, d) : d);
      orders.forEach((order, index) => this.enter('order', turn, seat, index, order));
    }
    for (const [seat, journal] of journals.entries()) {
      if (!isCommitted(journal)) this.enter('timeout', turn, seat);
      if (journal.signature) table.standIns[seat] = false;
      if (record.standIns.includes(seat)) table.standIns[seat] = true;
      const isOwed = table.roster[seat].kind === 'human' && !table.standIns[seat];
      table.timeouts[seat] = isOwed && !isCommitted(journal) ? table.timeouts[seat] + 1 : 0;
    }
    this.enter('close', this.turn++);
    const { prior, tickets, standIns, reservesMs, activationHash, turnHash } = record;
    const signed = journals.map(({ signature }) => signature !== null);
    const rest = [tickets, standIns, reservesMs, reveal, activationHash, turnHash];
    return H('close', this.chain.head, prior, signed, ...rest);
  }

  addDecree(record) {
    const { after, turn, number, by, decree, answers } = record.petition;
    const q = H('petition', this.gameId, after, turn, number, by, decree);
    for (const answer of answers)
      checkSigned(answer, H('answer', q, answer.agrees, answer.waitsFor));
    if (decree.kind === 'switch') this.table.mode = { ...decree.mode };
    if (decree.kind === 'rollback') {
      this.table.timeouts.fill(0);
      this.turn = decree.turn;
      this.enter('rollback', decree.turn);
    }
    this.table.decrees++;
    return H('decree', without(record, 'closer', 'signature'));
  }

  settle(isAfterTurn) {
    const { roster, standIns, mode } = this.table;
    const active = [...roster.keys()].filter((seat) => isOccupied(roster[seat]) && !standIns[seat]);
    this.table.voters = active.map((seat) => roster[seat].key);
    if (mode.kind !== 'file') return;
    const from = mode.closer + (isAfterTurn && mode.rotates ? 1 : 0);
    mode.closer = active.find((seat) => seat >= from) ?? active[0];
  }
}
