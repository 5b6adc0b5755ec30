import { expect } from '@playwright/test';
import { parseInvite } from '#p2p/invite.ts';
import { Assembler } from '#p2p/wire/frames.ts';
import { serve } from '../command.ts';
import { launch, test } from './fixtures.ts';
import { LAPTOP, PHONE } from './player.ts';

test('a lobby opened as localhost gives a link for the network, and says who can use it', async ({
  server,
  newPlayer,
}) => {
  test.skip(server.networkUrls.length === 0 && !process.env.CI, 'This computer is on no network.');
  const host = await newPlayer('Ada', LAPTOP);
  const link = await host.host(server.localUrl);
  expect(link.split('#')[0]).toBe(server.networkUrls[0]);
  await expect(host.page.getByText(/^Anyone on the .* can open/)).toBeVisible();
  await expect(host.page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
});

for (const [flag, value, address, audience] of [
  ['--host', '127.0.0.1', /^http:\/\/127\.0\.0\.1:/, 'Only browsers on this computer'],
  [
    '--public-url',
    'https://play.example.org',
    /^https:\/\/play\.example\.org\/#/,
    'Anyone on the internet',
  ],
]) {
  test(`with ${flag} ${value}, the lobby says "${audience}"`, async ({ newPlayer }) => {
    const server = await serve(flag, value);
    try {
      const host = await newPlayer('Ada', LAPTOP, { losesServer: true });
      expect(await host.host(server.localUrl)).toMatch(address);
      await expect(host.page.getByText(audience)).toBeVisible();
    } finally {
      await server.stop();
    }
  });
}

test('players see each other arrive, type and chat, and what they write stays text', async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('<b>布拉姆</b>', PHONE)];
  await host.page.addInitScript(() => {
    const { prototype } = globalThis.RTCDataChannel;
    const { send } = prototype;
    globalThis.sent = '';
    prototype.send = function (data) {
      globalThis.sent += new TextDecoder().decode(data);
      return send.call(this, data);
    };
  });
  const link = await host.host(server.localUrl);
  const say = ({ page }, text) => page.getByRole('textbox', { name: 'Message' }).fill(text);
  await say(host, 'Said before you came');
  await host.button('Send').click();
  await guest.join(link);
  await expect(guest.page.getByRole('log')).toContainText('Ada Said before you came');

  const presence = host.page.getByRole('status', { name: 'Presence' });
  await say(guest, '<img src=x onerror=alert(1)> مرحبا');
  await expect(presence).toHaveText('Here: <b>布拉姆</b> (typing…)');
  await guest.button('Send').click();
  await expect(host.page.getByRole('log')).toContainText('<img src=x onerror=alert(1)> مرحبا');

  await expect.poll(() => host.page.evaluate('sent')).toContain('sealed');
  await expect(host.button('Launch game')).toBeDisabled();
  await guest.button('Ready').click();
  await expect(host.button('Launch game')).toBeEnabled();
  await guest.button('Leave lobby').click();
  await expect(host.page.getByRole('list', { name: 'Seats' }).getByRole('listitem')).toHaveCount(1);
  // The server could join the chat's room, so what is sent there is of no use without the secret.
  const sent = await host.page.evaluate('sent');
  const relayed = host.frames
    .filter((frame) => frame.includes('"topic":"lounge"'))
    // After the sender's name comes one deflated chunk.
    .map((frame) => Buffer.from(JSON.parse(frame).data, 'base64').subarray(8))
    .map((chunk) => Buffer.from(new Assembler().add(chunk, Infinity)).toString('latin1'));
  expect(relayed.join()).toContain('chat');
  expect(sent + relayed.join()).not.toMatch(/Said before you came|"Ada"/);

  // The room's secret stays in the fragment, and is in nothing that goes to the server.
  const requested = [...host.urls, ...guest.urls].map((url) => url.split('#')[0]);
  const { roomSecret } = parseInvite(link.split('/').at(-1));
  const toServer = [...requested, ...host.frames, ...guest.frames].join();
  expect(toServer).toContain('publish');
  for (const form of [
    link.slice(-20),
    ...['hex', 'base64'].map((code) => Buffer.from(roomSecret).toString(code)),
  ]) {
    expect(toServer).not.toContain(form);
  }
});

test('a cut-off invite, and one to a game that has begun, each say so', async ({
  server,
  newPlayer,
}) => {
  const late = await newPlayer('Cy', PHONE);
  const link = await launch(
    await newPlayer('Ada', LAPTOP),
    await newPlayer('Bram', PHONE),
    server.localUrl,
  );
  await late.page.goto(link.slice(0, -5));
  await expect(late.heading('This invite is not whole')).toBeVisible();
  await late.arrive(link);
  await late.button('Join').click();
  await expect(late.heading('This game is under way')).toBeVisible();
});

test('a host’s screen is kept awake until they leave', async ({ server, newPlayer }) => {
  const host = await newPlayer('Ada', PHONE);
  await host.page.addInitScript(() => {
    globalThis.locks = 0;
    globalThis.navigator.wakeLock.request = async () => {
      globalThis.locks++;
      return { release: () => globalThis.locks-- };
    };
  });
  await host.host(server.localUrl);
  await expect.poll(() => host.page.evaluate('locks')).toBe(1);
  await host.button('Leave lobby').click();
  await expect.poll(() => host.page.evaluate('locks')).toBe(0);
});
