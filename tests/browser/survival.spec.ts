import { expect } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { range } from '#core/pick.ts';
import { findEngine } from '../../scripts/engines.js';
import { serve } from '../command.ts';
import { next, publish, roomNumbered, subscriber } from '../sockets.ts';
import { forbidDirectRoutes, launch, launchAll, storedLog, test } from './fixtures.ts';
import { startNginx } from './nginx.ts';
import { LAPTOP, PHONE } from './player.ts';

const SMALL = { viewport: { width: 390, height: 600 } };

async function playTurn(players, turn) {
  for (const player of players) await player.press('Commit orders');
  for (const player of players) await player.awaitTurn(turn + 1);
}

async function expectOneEnding([winner, ...losers]) {
  for (const player of losers) await player.concede();
  await winner.press('Commit orders');
  const hashes = [];
  for (const player of [winner, ...losers]) {
    // Any bot that is standing in plays on against the winner. The game may end under any press.
    player.page.setDefaultTimeout(2000);
    await expect(async () => {
      await player.page.keyboard.press('Escape');
      if (await player.button('Commit orders').isVisible()) await player.concede();
      expect(await player.heading('Game over').isVisible()).toBe(true);
    }).toPass({ intervals: [100] });
    player.page.setDefaultTimeout(30_000);
    hashes.push(await player.finalHash());
  }
  expect(new Set(hashes).size).toBe(1);
}

/** What the connection panel says of this device's links, after a traffic test. */
async function expectRoute(player, route) {
  for (const name of ['Menu', 'Players and connection']) await player.press(name);
  const links = player.page.getByRole('table', { name: 'This device’s links' });
  await expect(links).toContainText(RegExp(`${route}\\s*\\d+ ms`));
  await player.press('Test the links');
  await expect(links).toContainText(/\d+ kB\/s/);
  await player.press('Close');
}

test('five play on when their host is killed, and the next is frozen and thawed', async ({
  server,
  newPlayer,
}) => {
  test.skip(process.platform === 'win32', 'Windows cannot freeze a process.');
  const players = [];
  for (const [seat, name] of [...'ABCDE'].entries()) {
    players.push(await newPlayer(name, SMALL, { ownProcess: seat < 2, losesServer: true }));
  }
  const [a, b, c, d, e] = players;
  await launchAll(players, server.localUrl);
  await playTurn(players, 1);

  await e.sendUnit();
  await e.press('Commit orders');
  a.signal('SIGKILL');
  await expect(e.page.getByText('B is now hosting.')).toBeVisible();
  for (const player of [b, c, d]) await player.press('Commit orders');
  await e.press('Let a bot stand in');
  for (const player of [b, c, d, e]) await player.awaitTurn(3);

  await b.sendUnit();
  b.signal('SIGSTOP');
  await expect(d.page.getByText('C is now hosting.')).toBeVisible();
  await expect(d.standingOf('B')).toContainText('away');
  b.signal('SIGCONT');
  await expect(b.connection).toHaveText('Connected');
  await playTurn([b, c, d, e], 3);

  await expectOneEnding([b, c, d, e]);
  const { turns } = await storedLog(d);
  expect(
    [turns[1].journals[4], turns[2].journals[1]].map(({ orders }) => orders.at(-2).kind),
  ).toEqual(['task', 'task']);
});

test('when the host of two dies, the other holds, and plays on with one tap', async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [
    await newPlayer('Ada', LAPTOP, { ownProcess: true }),
    await newPlayer('Bram', PHONE),
  ];
  await launch(host, guest, server.localUrl);
  host.signal('SIGKILL');
  await guest.sendUnit();
  await guest.press('Commit orders');
  await expect(guest.page.getByText('The game is holding for Ada')).toBeVisible();
  await expect(guest.heading('Turn 1')).toBeVisible();
  await guest.press('Play on without them');
  await guest.awaitTurn(2);
  await playTurn([guest], 2);
  await expect(guest.standingOf('Ada')).toContainText('bot');
});

test('two who each played on alone are told so, and one takes up the other’s history', async ({
  server,
  newPlayer,
}) => {
  const players = [await newPlayer('Ada', SMALL), await newPlayer('Bram', SMALL)];
  const [ada, bram] = players;
  await launch(ada, bram, server.localUrl);
  const urls = new Map(players.map((player) => [player, player.page.url()]));
  for (const { page } of players) await page.goto('about:blank');
  for (const player of players) {
    await player.page.goto(urls.get(player));
    await player.press('Play on without them');
    await playTurn([player], 1);
    if (player === ada) await ada.page.goto('about:blank');
  }
  await ada.page.goto(urls.get(ada));
  for (const { page } of players) await expect(page.getByText('has split in two')).toBeVisible();
  for (const name of ['Join their game', 'Join it']) await ada.press(name);
  await expect(bram.page.getByText('has split in two')).toBeHidden();
  await expect(bram.standingOf('Ada')).not.toContainText(/bot|away/);
  await ada.awaitTurn(2);
  await playTurn(players, 2);
  await ada.press('Menu');
  await ada.press('History');
  await expect(ada.button('Export the history set aside at turn 2')).toBeVisible();
});

for (const [how, block] of [
  ['blocked', forbidDirectRoutes],
  [
    'switched off',
    () => delete globalThis.RTCPeerConnection && delete globalThis.webkitRTCPeerConnection,
  ],
]) {
  test(`with WebRTC ${how}, the lobby and a game go through the relay`, async ({
    server,
    newPlayer,
  }) => {
    const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
    await guest.page.addInitScript(block);
    const link = await host.host(server.localUrl);
    await host.page.getByRole('textbox', { name: 'Message' }).fill('Can you hear me?');
    await host.press('Send');
    await guest.join(link);
    await expect(guest.page.getByRole('log')).toContainText('Can you hear me?');
    await expect(host.page.getByRole('status', { name: 'Presence' })).toHaveText('Here: Bram');
    await guest.press('Ready');
    await host.press('Launch game');
    await playTurn([host, guest], 1);
    await expectRoute(guest, 'Through the server');
    await expectOneEnding([host, guest]);
  });
}

test('with direct routes blocked, a game goes through coturn', async ({ turn, newPlayer }) => {
  const [host, guest] = [
    await newPlayer('Ada', LAPTOP, turn),
    await newPlayer('Bram', PHONE, turn),
  ];
  for (const { page } of [host, guest]) await page.addInitScript(forbidDirectRoutes);
  await launch(host, guest, turn.server.localUrl);
  await expectRoute(guest, 'Through TURN');
  await playTurn([host, guest], 1);
  await expectOneEnding([host, guest]);
});

test('nginx spreads rooms over two servers, and a relayed game is played through it', async ({
  newPlayer,
}) => {
  test.skip(!findEngine('nginx'), 'nginx is not installed.');
  const servers = await Promise.all([1, 2].map(() => serve('--trust-proxy', 'loopback')));
  const nginx = await startNginx(servers);
  const homes = new Set();
  for (const room of range(32).map(roomNumbered)) {
    const [speaker, ...hearers] = await Promise.all(
      [nginx.url, nginx.url, ...servers.map(({ localUrl }) => localUrl)].map((url) =>
        subscriber(url, room),
      ),
    );
    const [proxied, ...direct] = hearers.map(next);
    publish(speaker, room);
    expect((await proxied).data).toBe(room);
    homes.add(await Promise.race(direct.map((heard, server) => heard.then(() => server))));
    for (const socket of [speaker, ...hearers]) socket.close();
  }
  expect(homes.size).toBe(2);

  const [host, guest] = [await newPlayer('Ada', SMALL), await newPlayer('Bram', SMALL)];
  await guest.page.addInitScript(forbidDirectRoutes);
  await launch(host, guest, nginx.url);
  await playTurn([host, guest], 1);
  await expectOneEnding([host, guest]);
  for (const { page } of [host, guest]) await page.goto('about:blank');
  await Promise.all([nginx, ...servers].map((one) => one.stop()));
});

test('eight players', async ({ server, newPlayer }) => {
  const players = [];
  for (const name of 'ABCDEFGH') players.push(await newPlayer(name, SMALL));
  await launchAll(players, server.localUrl);
  await playTurn(players, 1);
  await expectOneEnding(players);
});

test('Firefox plays with Chromium, directly, and takes over as host', async ({
  server,
  newPlayer,
}) => {
  test.skip(
    !findEngine('Firefox') || server.networkUrls.length === 0,
    'There is no Firefox, or no network.',
  );
  const firefox = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findEngine('Firefox'),
  });
  try {
    const [host, page, errors] = [await newPlayer('Ada', LAPTOP), await firefox.newPage(), []];
    page.on('pageerror', (error) => errors.push(error));
    const press = (name) =>
      page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();
    const see = (text) =>
      page.waitForFunction((text) => globalThis.document.body.innerText.includes(text), {}, text);
    await page.goto(await host.host(server.localUrl));
    await press('Join');
    await press('Ready');
    await host.press('Launch game');
    await press('Commit orders');
    await playTurn([host], 1);
    await expectRoute(host, 'Direct');
    for (const name of ['Menu', 'Players and connection', 'Let Commander host', 'Close'])
      await host.press(name);
    await see('You are hosting');
    await host.concede();
    await press('Commit orders');
    await expect(host.heading('Game over')).toBeVisible();
    await see(await host.finalHash());
    expect(errors).toEqual([]);
  } finally {
    await firefox.close();
  }
});
