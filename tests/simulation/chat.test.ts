import { expect, test } from 'vitest';
import { signLine } from '#p2p/chat/line.ts';
import { MAX_CHAT_LENGTH } from '#p2p/limits.ts';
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
  expect([await bram.session.say(1, 'Lost'), await ada.session.say(0, 'Kept')]).toEqual([
    false,
    true,
  ]);
});

test('nobody can speak for another seat, and a long line is cut', async () => {
  const party = await Party.game(['Ada', 'Bram']);
  const [ada, bram] = party.browsers;
  const body = { seat: 0, index: 0, after: 0, turn: 1, text: 'I give up' };
  const forged = signLine(bram.session.device.identity, party.invite.gameId, body);
  bram.session.guest.host.send({ type: 'chat', lines: [forged] });
  await bram.say('x'.repeat(MAX_CHAT_LENGTH + 1));
  expect(read(ada)).toEqual([`1/1 ${'x'.repeat(MAX_CHAT_LENGTH)}`]);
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
  await bram.session.markRead(1);
  await bram.session.markWatched(1, 2);
  await bram.reload();
  expect(bram.status).toMatchObject({ unread: 0, unwatched: false });
});
