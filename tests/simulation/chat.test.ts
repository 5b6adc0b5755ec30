import { expect, test } from 'vitest';
import { signLine, textOf } from '#p2p/chat/line.ts';
import { Transcript } from '#p2p/chat/transcript.ts';

import { exportGame } from '#p2p/files/game-file.ts';
import { MAX_CHAT_LENGTH } from '#p2p/limits.ts';
import { contentOf } from './files.ts';
import { Party } from './party.ts';

const read = ({ chat }) => chat.map(({ seat, turn, text }) => `${turn}/${seat} ${text}`);

test('everyone reads the same chat, dated by turn, and still has it after a reload', async () => {
  const party = await Party.game(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = party.browsers;
  await cy.say('  Truce?\n');
  await party.commitAll();
  await ada.say('لا');
  await bram.say(' ');
  bram.chat = [];
  await bram.reload();
  for (const browser of party.browsers) expect(read(browser)).toEqual(['1/2 Truce?', '2/0 لا']);
});

test('what is said on both sides of a broken link is merged when it mends', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada, bram] = party.browsers;
  await ada.close();
  await bram.say('Hello?');
  await bram.close();
  await ada.open();
  await ada.say('Back');
  await bram.open();
  await party.wait(3000);
  await bram.say('Good');
  for (const browser of party.browsers) {
    expect(read(browser)).toEqual(['1/0 Back', '1/1 Hello?', '1/1 Good']);
  }
});

test.each([0, 1, 2])('a line outlasts a full disk on device %i', async (full) => {
  const party = await Party.game(['Ada', 'Bram', 'Cy', 'Dee']);
  party.browsers[full].store.refuses = (key) => key === 'chat';
  await party.browsers[3].say('Anyone?');
  party.browsers[full].store.refuses = () => false;
  await party.wait(10_000);
  for (const browser of party.browsers) expect(read(browser)).toEqual(['1/3 Anyone?']);
});

test('a line that cannot be saved is not called sent', async () => {
  const [ada, bram] = (await Party.game(['Ada', 'Bram'])).browsers;
  bram.store.refuses = () => true;
  expect([await bram.say('Lost'), await ada.say('Kept')]).toEqual([false, true]);
});

test('nobody can speak for another seat, and a long line is cut', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada, bram] = party.browsers;
  const body = { seat: 0, index: 0, after: 0, turn: 1, text: 'I give up' };
  const forged = signLine(bram.session.device.identity, party.invite.gameId, body);
  await bram.session.replica.transcript.add(bram.session.replica, [forged]);
  await bram.say('x'.repeat(MAX_CHAT_LENGTH + 1));
  expect(read(ada)).toEqual([`1/1 ${'x'.repeat(MAX_CHAT_LENGTH)}`]);
});

test('a whisper is read by those it is for, and is sealed on every other disk and in an export', async () => {
  const party = await Party.lobby(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = party.browsers;
  await cy.act({ kind: 'addCompanion', name: 'Dee' });
  await party.launch();
  await bram.say('Attack at dawn', [3]);
  expect([read(ada), read(bram), ada.status.unread]).toEqual([[], ['1/1 Attack at dawn'], 0]);

  // It outlasts its host, and is kept from the other player on its reader's device.
  await ada.exit();
  expect(read(cy)).toEqual([]);
  await cy.takeChair();
  expect(read(cy)).toEqual([]);
  await cy.order({ kind: 'commit' });
  await cy.takeChair();
  expect(read(cy)).toEqual(['1/1 Attack at dawn']);
  await cy.order({ kind: 'commit' });
  expect(read(cy)).toEqual([]);

  const [line] = ada.store.data.get('chat');
  await ada.open();
  const { device, replica } = ada.session;
  const stolen = {
    ...line,
    text: {
      ...line.text,
      boxes: line.text.boxes.map(({ box }) => ({ key: device.identity.key, box })),
    },
  };
  expect(textOf(device, stolen)).toBeUndefined();
  const exported = contentOf(await exportGame(device, replica));
  expect([exported.includes(Buffer.from(line.signature)), exported.includes('dawn')]).toEqual([
    true,
    false,
  ]);
});

test('unread chat and an unwatched turn are remembered until they are seen', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada, bram] = party.browsers;
  expect(bram.status).toMatchObject({ unread: 0, unwatched: false });
  await ada.say('One');
  await bram.say('Two');
  await party.commitAll();
  await bram.reload();
  expect(bram.status).toMatchObject({ unread: 1, unwatched: true });
  await bram.session.intents.markRead(1);
  await bram.session.intents.markWatched(1, 2);
  await bram.reload();
  expect(bram.status).toMatchObject({ unread: 0, unwatched: false });
});

test('what a newcomer said from a seat that went to someone else is put in nobody’s mouth', async () => {
  const party = await Party.game(['Ada', 'Bram', 'Cy'], { bots: ['easy', 'easy'] });
  const [ada, bram, cy] = party.browsers;
  const admit = async (late, seat, by) => {
    await late.do('askForSeat', seat);
    await by.do('answerClaim', by.status.claims[0].key, seat, true);
  };
  const [loser, winner] = [await party.join('Loser'), await party.join('Winner')];
  party.split(ada, loser);
  await party.until(() => bram.status.hosting && winner.status.doorway && !ada.status.quorate);
  await party.wait(3000);
  await admit(loser, 1, ada);
  await loser.say('Mine');
  await admit(winner, 1, bram);
  party.heal();
  await party.until(() => loser.status.doorway && !ada.status.hosting);
  await admit(loser, 2, cy);
  await loser.say('This one, then');
  for (const browser of party.browsers) expect(read(browser)).toEqual(['1/2 This one, then']);
});

test('a seat’s old and new devices, speaking at once, are read in one order everywhere', async () => {
  const party = await Party.game(['Ada', 'Bram', 'Cy']);
  const [ada, bram, cy] = party.browsers;
  party.split(cy);
  await party.wait(6000);
  await cy.say('Old');
  const phone = await party.join('Phone');
  await phone.do('askForSeat', 2);
  for (const one of [ada, bram]) await one.do('answerClaim', one.status.claims[0].key, 2, true);
  await phone.say('New');
  const lines = [cy, phone].map(({ session }) => session.replica.transcript.lines[0]);
  const { replica } = bram.session;
  const readings = [lines, lines.toReversed()].map((arrived) => {
    const transcript = new Transcript(bram.session.device, arrived);
    return transcript.readBy(replica, 1).map(({ text }) => text);
  });
  expect(readings[0].toSorted()).toEqual(['New', 'Old']);
  expect(readings[1]).toEqual(readings[0]);
});

test('a shared device that no longer asks who is looking shows no whispers', async () => {
  const party = await Party.game(['A', 'C', 'D'], { companions: ['B'] });
  const [shared, c] = party.browsers;
  await c.do('say', c.status.seat, [0, 1], 'Between us');
  await c.do('say', c.status.seat, null, 'To all');
  while (shared.status.handOff?.seat != null) {
    await shared.takeChair();
    expect(shared.chat).toHaveLength(2);
    await shared.order({ kind: 'concede', concede: true }, { kind: 'commit' });
  }
  await party.commitAll(party.browsers.slice(1));
  expect(shared.chat.map(({ text }) => text)).toEqual(['To all']);
});
