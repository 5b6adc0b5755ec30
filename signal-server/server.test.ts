import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as sockets from '#tests/sockets.ts';
import { DEFAULT_LIMITS, MAX_SOCKET_MESSAGE_BYTES } from './limits.ts';
import { startServer } from './server.ts';

const [ROOM, OTHER_ROOM] = ['a'.repeat(32), 'b'.repeat(32)];
const appDirectory = mkdtempSync(join(tmpdir(), 'app-'));
let server;

beforeAll(async () => {
  writeFileSync(join(appDirectory, 'index.html'), 'the app');
  server = await startServer({
    appDirectory,
    port: 0,
    host: '127.0.0.1',
    stun: ['stun:127.0.0.1:3478'],
    log: () => {},
  });
});

afterAll(async () => {
  await server.close();
  rmSync(appDirectory, { recursive: true });
});

const open = (path) => sockets.open(server.localUrl, path);
const subscriber = (room) => sockets.subscriber(server.localUrl, room);
const { next, ping, say } = sockets;

test('one port serves the app, its health and its settings', async () => {
  expect(await (await fetch(server.localUrl)).text()).toBe('the app');
  expect((await fetch(`${server.localUrl}healthz`)).status).toBe(200);
  expect(await (await fetch(`${server.localUrl}settings.json`)).json()).toEqual({
    iceServers: [{ urls: 'stun:127.0.0.1:3478' }],
    shareUrl: null,
  });
});

test('a page on another site may read the settings, but not the LAN address', async () => {
  const everywhere = await startServer({ appDirectory, port: 0 });
  const headers = { origin: 'https://static.example' };
  const [response] = await once(
    get(`${everywhere.localUrl}settings.json`, { headers }),
    'response',
  );
  expect(response.headers['access-control-allow-origin']).toBe('*');
  expect((await json(response)).shareUrl).toBeNull();
  await everywhere.close();
});

test('a visitor who comes through a proxy is not told the LAN address', async () => {
  const everywhere = await startServer({ appDirectory, port: 0 });
  const shareUrlFor = async (host) => {
    const [response] = await once(
      get(`${everywhere.localUrl}settings.json`, { headers: { host } }),
      'response',
    );
    return (await json(response)).shareUrl;
  };
  expect(await shareUrlFor('localhost')).toBe(everywhere.networkUrls[0] ?? null);
  expect(await shareUrlFor('play.example.org')).toBeNull();
  await everywhere.close();
});

test('a publication reaches its topic’s subscribers in that room, and nobody else', async () => {
  const [sender, friend, former, stranger] = await Promise.all(
    [ROOM, ROOM, ROOM, OTHER_ROOM].map(subscriber),
  );
  say(former, { type: 'unsubscribe', topics: ['news'] });
  await ping(former);
  const publication = { type: 'publish', topic: 'news', data: { any: 'thing' } };
  say(sender, publication);
  expect(await next(friend)).toEqual(publication);
  for (const socket of [former, stranger]) expect(await ping(socket)).toEqual({ type: 'pong' });
});

test('the PeerServer passes an offer on', async () => {
  const [a, b] = ['a', 'b'].map((id) => open(`rooms/${ROOM}/peerjs?key=peerjs&id=${id}&token=t`));
  expect(await Promise.all([next(a), next(b)])).toEqual([{ type: 'OPEN' }, { type: 'OPEN' }]);
  say(a, { type: 'OFFER', dst: 'b', payload: 'hello' });
  expect(await next(b)).toMatchObject({ type: 'OFFER', src: 'a', payload: 'hello' });
});

test.each([
  ['rubbish', 1008, (socket) => socket.send('{')],
  ['an oversize message', 1009, (socket) => socket.send('x'.repeat(MAX_SOCKET_MESSAGE_BYTES + 1))],
  [
    'too many topics',
    1008,
    (socket) => say(socket, { type: 'subscribe', topics: [...'abcdefgh'] }),
  ],
  [
    'a flood of empty pings',
    1006,
    (socket) => Array.from({ length: DEFAULT_LIMITS.maxMessages }, () => socket.ping()),
  ],
  [
    'a flood',
    1006,
    (socket) =>
      Array.from({ length: DEFAULT_LIMITS.maxMessages }, () => say(socket, { type: 'ping' })),
  ],
])('a socket that sends %s is cut off, and harms no other', async (_, code, misbehave) => {
  const [offender, bystander] = await Promise.all([ROOM, ROOM].map(subscriber));
  misbehave(offender);
  expect((await once(offender, 'close'))[0]).toBe(code);
  expect(await ping(bystander)).toEqual({ type: 'pong' });
});

test.each(['{', 'null', '{"type":"OFFER","dst":{"toString":0}}'])(
  '%s never reaches the PeerServer',
  async (rubbish) => {
    const socket = open(`rooms/${ROOM}/peerjs?key=peerjs&id=id${rubbish.length}&token=t`);
    await next(socket);
    socket.send(rubbish);
    expect((await once(socket, 'close'))[0]).toBe(1008);
  },
);

test('a socket that names no room is refused', async () => {
  const [error] = await once(open('topics'), 'error');
  expect(error.message).toContain('404');
});

test('nothing that follows rubbish is passed on', async () => {
  const [offender, bystander] = await Promise.all([ROOM, ROOM].map(subscriber));
  offender.send('{');
  sockets.publish(offender, 'after');
  await once(offender, 'close');
  expect(await ping(bystander)).toEqual({ type: 'pong' });
});
