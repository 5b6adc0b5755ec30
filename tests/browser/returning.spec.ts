import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect } from '@playwright/test';
import { serve } from '../command.ts';
import { launch, storedLog, test } from './fixtures.ts';
import { LAPTOP, PHONE, Player } from './player.ts';

const kindsOf = ({ turns }, seat) => turns[0].journals[seat].orders.map(({ kind }) => kind);

test('orders and commits outlast a reload of the guest, and then of the host', async ({
  server,
  newPlayer,
}) => {
  const [host, guest] = [await newPlayer('Ada', LAPTOP), await newPlayer('Bram', PHONE)];
  const link = await launch(host, guest, server.localUrl);
  const mark = host.standingOf('Bram').getByRole('img', { name: 'committed' });
  await host.sendUnit();
  await guest.sendUnit();
  await guest.button('Commit orders').click();
  await expect(mark).toBeVisible();

  await guest.page.goto('about:blank');
  await guest.page.goto(link);
  await guest.button('Un-commit').click();
  await expect(mark).toBeHidden();
  await guest.button('Commit orders').click();
  await expect(mark).toBeVisible();

  await host.page.reload();
  await expect(mark).toBeVisible();
  await host.button('Commit orders').click();
  await Promise.all([host.awaitTurn(2), guest.awaitTurn(2)]);
  const log = await storedLog(guest);
  expect(kindsOf(log, 0)).toEqual(['task', 'commit']);
  expect(kindsOf(log, 1)).toEqual(['task', 'commit', 'revoke', 'commit']);
});

test('a game goes on without the server, and new links work once it is back', async ({
  server,
  newPlayer,
}) => {
  const host = await newPlayer('Ada', LAPTOP, { losesServer: true });
  const guest = await newPlayer('Bram', PHONE, { losesServer: true });
  const playTurn = async (turn) => {
    for (const player of [host, guest]) await player.button('Commit orders').click();
    await Promise.all([host.awaitTurn(turn + 1), guest.awaitTurn(turn + 1)]);
  };
  await launch(host, guest, server.localUrl);
  await server.stop();
  await expect(host.connection).toContainText('no server');
  await playTurn(1);

  const restarted = await serve('--port', server.port);
  try {
    await guest.page.reload();
    await expect(guest.connection).toHaveText('Connected');
    await playTurn(2);
  } finally {
    await restarted.stop();
  }
});

test('a solo game plays back a turn, resumes from the list, and is open in one tab at a time', async ({
  server,
  newPlayer,
}) => {
  const first = await newPlayer('Ada', PHONE);
  await first.startSolo(server.localUrl);
  await first.selectCapital();
  await first.page.getByRole('button', { name: /^Armor/ }).click();
  await first.button('Commit orders').click();
  await expect(first.heading('Turn 2')).toBeVisible();
  // Left alone, playback ends by itself.
  await expect(first.button('Commit orders')).toBeEnabled();
  expect(kindsOf(await storedLog(first), 0)).toEqual(['build', 'commit']);
  expect(first.urls.filter((url) => url.startsWith('ws'))).toEqual([]);

  const second = new Player(await first.context.newPage(), 'Ada');
  await second.page.goto(server.localUrl);
  await second.page.getByRole('link', { name: /Solo, turn 2/ }).click();
  await expect(second.heading('Turn 2')).toBeVisible();
  await expect(first.heading('Open in another tab')).toBeVisible();
});

test('after one visit, a solo game starts with the server stopped', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', LAPTOP);
  await player.page.goto(server.localUrl);
  await expect(player.page.getByText('Ready offline')).toBeVisible();
  await server.stop();
  await player.page.goto('about:blank');
  await player.startSolo(server.localUrl);
  await player.button('Commit orders').click();
  await player.awaitTurn(2);
});

test('going straight from one game to another leaves the second playable', async ({
  server,
  newPlayer,
}) => {
  const player = await newPlayer('Ada', LAPTOP);
  await player.startSolo(server.localUrl);
  const first = player.page.url();
  await player.startSolo(server.localUrl);
  await player.button('Commit orders').click();
  await player.awaitTurn(2);
  await player.page.goto(first);
  await player.awaitTurn(1);
  await player.button('Commit orders').click();
  await player.awaitTurn(2);
});

test('a host whose network blinks, unnoticed by the server, can still be reached', async ({
  server,
  newPlayer,
}) => {
  const clients = new Set();
  const proxy = createServer((client) => {
    const upstream = connect(Number(server.port), '127.0.0.1');
    for (const socket of [client, upstream]) socket.on('error', () => {});
    clients.add(client);
    client.pipe(upstream, { end: false });
    upstream.pipe(client);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const host = await newPlayer('Ada', LAPTOP, { losesServer: true });
  const guest = await newPlayer('Bram', PHONE);
  const link = await host.host(`http://127.0.0.1:${proxy.address().port}/`);
  await expect(host.connection).toHaveText('You are hosting');
  const sockets = host.urls.filter((url) => url.includes('/peerjs')).length;
  for (const client of clients) client.destroy();
  await expect
    .poll(() => host.urls.filter((url) => url.includes('/peerjs')).length)
    .toBeGreaterThan(sockets);
  await guest.join(server.localUrl + new URL(link).hash);
  proxy.close();
});
