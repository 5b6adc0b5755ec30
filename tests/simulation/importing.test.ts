import { deflateSync } from 'fflate';
import { beforeAll, describe, expect, test } from 'vitest';
import { range } from '#core/pick.ts';
import { encode } from '#p2p/codec.ts';
import { deflate } from '#p2p/deflate.ts';
import { FILE_VERSION, frame, readParcel } from '#p2p/files/parcel.ts';
import { importParcel } from '#p2p/files/import.ts';
import { readPacket } from '#p2p/files/packet.ts';
import { findParcels, toText } from '#p2p/files/text.ts';
import { VOCABULARY } from '#p2p/files/vocabulary.ts';
import { MAX_FILE_BYTES } from '#p2p/limits.ts';
import { Journal } from '#p2p/log/journal.ts';
import { signSeal } from '#p2p/log/seal.ts';
import { closeTurn } from '#p2p/log/turn.ts';
import { COMMIT } from '../orders.ts';
import { BY_FILE, Circle, contentOf, doctored, playByFile, runErrands, verify } from './files.ts';
import { LOCAL, Party } from './party.ts';

const EXPLORE = { kind: 'fallback', fallback: 'explore' };

/** Says why an import is refused, having checked that it wrote nothing. */
async function refusal({ store, randomBytes }, bytes) {
  const [found] = findParcels(bytes);
  if (!found.ok) return found.fault;
  const readOnly = { read: (key) => store.read(key), write: () => expect.fail('It wrote.') };
  return importParcel(readOnly, randomBytes, found.value, { name: '' }).then(
    ({ outcome }) => outcome.kind,
    (error) => (error.fault ? error : Promise.reject(error)),
  );
}

describe('at turn 3 of a game by file', () => {
  let ada, bram, cy, bundle, packet, oldPacket;

  beforeAll(async () => {
    const { browsers } = await Circle.underWay(['Ada', 'Bram', 'Cy']);
    [ada, bram, cy] = browsers;
    await bram.say('Hello');
    await playByFile(browsers);
    oldPacket = await bram.send('orders');
    await ada.order(COMMIT);
    bundle = await ada.session.intents.parcel('game');
    await runErrands(browsers);
    await bram.order(EXPLORE, COMMIT);
    packet = await bram.send('orders');
  });

  test('a change to any byte is refused', async () => {
    for (const [browser, file] of [
      [ada, packet],
      [cy, bundle],
    ]) {
      for (const at of range(file.length)) {
        const { fault } = await refusal(browser, file.with(at, file[at] ^ (1 << (at % 8))));
        expect(fault).toMatch(/^(notOurs|newer|tooLarge|incomplete|damaged)$/);
      }
    }
  });

  test('a change to the content is refused, though the checksum has been made good', async () => {
    for (const [browser, file, step] of [
      [ada, packet, 1],
      [cy, bundle, 23],
    ]) {
      const content = contentOf(file);
      for (let at = 0; at < content.length; at += step) {
        const body = deflate(content.with(at, content[at] ^ 1), VOCABULARY);
        expect(await refusal(browser, frame({ ...readParcel(file), body }))).toHaveProperty(
          'fault',
        );
      }
    }
  });

  test('a forged packet, last turn’s and another game’s are each refused with their cause', async () => {
    const other = await Circle.underWay(['Ada', 'Bram', 'Cy'], { seed: 'other' });
    await playByFile(other.browsers);
    await other.browsers[0].order(COMMIT);
    await runErrands(other.browsers);
    await other.browsers[1].order(COMMIT);
    const foreign = readParcel(await other.browsers[1].send('orders'));
    const relabelled = frame({ ...foreign, gameId: readParcel(packet).gameId });
    const { seal } = readPacket(readParcel(packet)).answer;
    for (const [file, fault] of [
      [doctored(packet, ({ answer }) => answer.journals[0].orders.shift()), 'forged'],
      [doctored(packet, ({ answer }) => (answer.journals[0].seat = 2)), 'forged'],
      [doctored(packet, ({ answer }) => (answer.journals[0].seat = 7)), 'forged'],
      [doctored(oldPacket, ({ answer }) => Object.assign(answer, { turn: 3, seal })), 'forged'],
      [oldPacket, 'late'],
      [relabelled, 'otherSeal'],
      [doctored(relabelled, ({ answer }) => (answer.seal = seal)), 'forged'],
    ]) {
      expect(await refusal(ada, file)).toMatchObject({ fault });
    }
    const nowhere = other.newBrowser('Nobody');
    expect(await refusal(nowhere, frame(foreign))).toMatchObject({ fault: 'noGame' });
  });

  test('a game that has been edited and signed again is refused, with what is wrong', async () => {
    for (const [change, cause] of [
      [({ genesis }) => (genesis.charter.seed = 'x'), 'setup'],
      [({ records }) => records.shift(), 'Turn 1 does not replay: it is out of sequence'],
      [({ records }) => (records[1].turnHash = '0'.repeat(16)), 'Turn 2 does not replay'],
      [({ papers }) => (papers.chat[0].text = 'I cheated'), 'chat'],
      [({ seal }) => (seal.dueAtMs = 0), 'tampered with'],
    ]) {
      expect(() => verify(doctored(bundle, change))).toThrow(cause);
      const stranger = new Party('stranger').newBrowser('Stranger');
      expect((await refusal(stranger, doctored(bundle, change))).message).toContain(cause);
    }
  });

  test('a closer that swaps its orders is caught, whether it keeps the others’ or drops them', async () => {
    const { replica, device } = ada.session;
    const { position } = replica.ledger;
    const { journal } = Journal.open(position, 0).append([EXPLORE, COMMIT]);
    const swapped = { orders: journal.orders, signature: device.identity.sign(journal.digest()) };
    const [{ orders, signature }] = readPacket(readParcel(packet)).answer.journals;
    const none = { orders: [], signature: null };
    const closedWith = (...journals) =>
      doctored(bundle, (game) => {
        const { reveal } = replica.post;
        game.records.push(closeTurn(position, journals, device.identity, { reveal }).record);
        game.seal = null;
      });
    const keeping = closedWith(swapped, { orders, signature }, none);
    expect(() => verify(keeping)).toThrow('tampered with');
    const resealed = doctored(bundle, (game) => {
      const { head, seats, dueAtMs } = game.seal;
      game.seal = signSeal(device, { head, seats, dueAtMs, commitment: '0'.repeat(64) });
    });
    for (const file of [keeping, closedWith(swapped, none, none), resealed])
      expect(await refusal(bram, file)).toMatchObject({ fault: 'tampered' });
  });

  test('a bomb, an absurd count and a newer format are each refused by name', async () => {
    const withBody = (body) => frame({ ...readParcel(bundle), body });
    const bomb = deflateSync(new Uint8Array(4 * MAX_FILE_BYTES), { level: 1 });
    const emptyLists = Buffer.concat([
      Buffer.from('9a00400000', 'hex'),
      Buffer.alloc(1 << 22, 0x80),
    ]);
    for (const [file, fault] of [
      [withBody(Buffer.concat([Buffer.from('ffffffff', 'hex'), bomb])), 'tooLarge'],
      [withBody(Buffer.concat([Buffer.from('00001000', 'hex'), bomb])), 'tooLarge'],
      [withBody(deflate(Buffer.from('9affffffff', 'hex'))), 'damaged'],
      [withBody(deflate(emptyLists)), 'damaged'],
      [
        withBody(
          deflate(Buffer.concat([Buffer.from('9a00f00000', 'hex'), Buffer.alloc(0xf00000)])),
        ),
        'damaged',
      ],
      [withBody(deflate(Buffer.alloc(1 << 20, 0x81))), 'damaged'],
      [withBody(deflate(encode({ game: { records: Array(9999).fill(0) } }))), 'damaged'],
      [new Uint8Array(3 * MAX_FILE_BYTES + 1), 'tooLarge'],
    ]) {
      expect(await refusal(cy, file)).toMatchObject({ fault });
    }
    expect((await refusal(cy, bundle.with(6, 9))).message).toContain(
      `format 9, and this version reads format ${FILE_VERSION}`,
    );
  });

  const wrapped = (text, width = 60) => text.match(new RegExp(`.{1,${width}}`, 'g'));
  test.each(
    Object.entries({
      'under a greeting': (text) =>
        `Hi Ada! Here’s mine, 1+1/2 hours late:\n\n${text}\n\nSent from my phone`,
      'wrapped, with CRLF': (text) => wrapped(text).join('\r\n'),
      'wrapped inside its opening': (text) => wrapped(text, 5).join('\n'),
      'quoted twice': (text) => `On Monday, Bram wrote:\n> > ${wrapped(text).join('\n> > ')}`,
      'as HTML mail': (text) =>
        `<div dir="ltr">&gt;&nbsp;${wrapped(text).join('<wbr>&#8203;<br />&gt; ')}</div>`,
      'as quoted-printable': (text) => wrapped(text).join('=\r\n=20'),
      'with unseen characters': (text) =>
        `\ufeff\`\`\`${wrapped(text).join('\u200b\u00ad\u00a0')}\`\`\``,
      'as a link that has been escaped': (text) =>
        `<https://x.test/#/import/${encodeURIComponent(text)}>.`,
      'in UTF-16': (text) => Buffer.from(`\ufeffBram’s orders\r\n${text}\r\n`, 'utf16le'),
      'in big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
    }),
  )('the text form is read %s', (_, mangle) => {
    for (const file of [packet, bundle]) {
      const found = findParcels(Buffer.from(mangle(toText(file))));
      expect(found.map(({ value }) => frame(value))).toEqual([file]);
    }
  });

  test('text that is cut off anywhere, or lacks a line, is called incomplete', () => {
    const text = toText(packet);
    const cuts = range(text.length - 8).map((length) => text.slice(0, 8 + length));
    const signed = `${text.slice(0, -30)}\n${'Yours ever, Bram. '.repeat(9)}`;
    for (const cut of [...cuts, signed, wrapped(text).toSpliced(1, 1).join('\n')])
      expect(findParcels(Buffer.from(cut)).map(({ fault }) => fault.fault)).toEqual(['incomplete']);
  });

  test('several in one paste are all found', () => {
    const thread = `Bram: ${toText(packet)}\nAda: thanks\n> ${toText(bundle)}`;
    expect(findParcels(Buffer.from(thread)).map(({ value }) => value.kind)).toEqual([
      'packet',
      'game',
    ]);
  });
});

test('an old file, a duplicate and orders for a later turn each get their own answer, and nothing rewinds', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram']);
  const [ada, bram] = browsers;
  const [old, before] = [await ada.session.intents.parcel('game'), structuredClone(ada.store.data)];
  for (let turn = 0; turn < 4; turn++) await playByFile(browsers);
  expect(await refusal(ada, old)).toBe('older');
  expect((await ada.import(old)).outcome).toEqual({ kind: 'older', fileTurn: 2 });
  expect((await ada.import(await ada.session.intents.parcel('game'))).outcome.kind).toBe(
    'duplicate',
  );
  const packet = await bram.send('orders');
  expect((await refusal(ada, packet)).message).toContain(
    'turn 5, which has closed with them in it',
  );
  expect(ada.view.turn).toBe(6);
  ada.store.data = before;
  expect((await refusal(ada, packet)).message).toContain('turn 5, and the game is only at turn 2');
});

test.each(['ours', 'theirs'])(
  'a diverged file changes nothing until asked, and then both are kept: %s',
  async (choice) => {
    const party = await Party.lobby(['Ann'], { mode: LOCAL, bots: ['easy'] });
    const [ann] = party.browsers;
    await ann.order(COMMIT);
    const atSplit = structuredClone(ann.store.data);
    for (let turn = 0; turn < 3; turn++) await ann.order(EXPLORE, COMMIT);
    const theirs = await ann.session.intents.parcel('game');
    ann.store.data = atSplit;
    await ann.reload();
    await ann.order(COMMIT);
    expect(await refusal(ann, theirs)).toBe('diverged');
    expect((await ann.import(theirs)).outcome).toEqual({
      kind: 'diverged',
      fileTurn: 5,
      splitTurn: 2,
    });
    await ann.import(theirs, { choice });
    const [{ file }] = ann.store.data.get('setAside');
    expect([ann.view.turn, verify(file).state.turn]).toEqual(choice === 'ours' ? [3, 5] : [5, 3]);
    await ann.import(file, { choice: 'theirs' });
    await ann.order(COMMIT);
    expect(ann.view.turn).toBe(choice === 'ours' ? 6 : 4);
  },
);

describe('a closer that has read an order', () => {
  async function afterReading() {
    const circle = await Circle.underWay(['Ada', 'Bram']);
    const [ada, bram] = circle.browsers;
    await ada.order(COMMIT);
    await runErrands(circle.browsers);
    await bram.order(COMMIT);
    return { circle, ada, bram };
  }

  test.each([
    { kind: 'newCloser', seat: 1 },
    { kind: 'switch', mode: { kind: 'live', pace: 'none' }, vacate: [] },
  ])('cannot get out of its seal by a $kind', async (decree) => {
    const { ada, bram } = await afterReading();
    await ada.do('enactAlone', decree);
    expect(await refusal(bram, await ada.session.intents.parcel('game'))).toMatchObject({
      fault: 'tampered',
    });
  });

  test('cannot move to another device unnoticed', async () => {
    const { circle, ada, bram } = await afterReading();
    const phone = circle.newBrowser('Phone');
    await phone.import(await ada.session.intents.parcel('game'));
    await phone.do('askForSeat', 0);
    await ada.import(await phone.send('note'));
    await ada.do('answerClaim', ada.status.claims[0].key, 0, true);
    await phone.import(await ada.session.intents.parcel('game'));
    await phone.order(EXPLORE, COMMIT);
    expect((await bram.import(await phone.send('game'))).outcome.kind).toBe('resealed');
  });
});

test('an older file from before a closer’s seal is no tampering', async () => {
  const { browsers } = await Circle.underWay(['Ada', 'Bram']);
  const [ada, bram] = browsers;
  await ada.do('petition', { kind: 'switch', mode: { kind: 'live', pace: 'none' }, vacate: [] });
  const earlier = await ada.session.intents.parcel('game');
  await ada.do('enactAlone', { kind: 'switch', mode: BY_FILE, vacate: [] });
  await ada.order(COMMIT);
  await runErrands(browsers);
  expect(await refusal(bram, earlier)).toBe('older');
});

test('only the closer’s file says who has a vacant seat, or what need not be sent again', async () => {
  const circle = await Circle.signedIn(['Ada', 'Bram']);
  const [ada, bram] = circle.browsers;
  const stranger = circle.newBrowser('Stranger');
  await stranger.import(await ada.send('game'));
  await stranger.do('askForSeat', 1);
  await bram.order(COMMIT);
  for (const { session } of [stranger, bram])
    await bram.import(await session.intents.parcel('game'));
  await ada.import(await bram.send('orders'));
  expect([ada.view.turn, ada.status.seats[1].name]).toEqual([2, 'Bram']);
});

test('a wrong room in a stranger’s copy is put right by a player’s', async () => {
  const circle = await Circle.underWay(['Ada', 'Bram']);
  const [file, late] = [
    await circle.browsers[0].session.intents.parcel('game'),
    circle.newBrowser('Late'),
  ];
  const misleading = doctored(file, (game) => (game.roomSecret = new Uint8Array(16)));
  for (const one of [misleading, file, misleading]) await late.import(one);
  expect(late.session.device.membership.roomSecret).toEqual(circle.invite.roomSecret);
});
