import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { get as getSecurely } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { findEngine } from '../scripts/engines.js';
import { runCommand, serve } from './command.ts';
import { ping, roomNumbered, subscriber } from './sockets.ts';

const ROOM = roomNumbered(0xc0ffee);
const SCRIPT = `assets/${readdirSync('dist/app/assets').find((name) => /^index-.*\.js$/.test(name))}`;

async function started(...args) {
  const server = await serve(...args);
  onTestFinished(server.stop);
  return server;
}

const from = (address) => ({ headers: { 'x-forwarded-for': address } });

test('scripts are compressed and kept for good, and what names them is always asked for again', async () => {
  const { localUrl } = await started();
  for (const [encoding, unpack] of [
    ['br', brotliDecompressSync],
    ['gzip', gunzipSync],
  ]) {
    const headers = { 'accept-encoding': `${encoding}, deflate` };
    const [response] = await once(get(localUrl + SCRIPT, { headers }), 'response');
    expect(response.headers).toMatchObject({
      'content-encoding': encoding,
      'content-type': expect.stringContaining('javascript'),
      'cache-control': expect.stringContaining('immutable'),
      vary: 'Accept-Encoding',
    });
    expect(unpack(await buffer(response)).equals(readFileSync(`dist/app/${SCRIPT}`))).toBe(true);
  }
  for (const path of ['', 'sw.js', 'manifest.webmanifest', 'assets/gone.js'])
    expect((await fetch(localUrl + path)).headers.get('cache-control'), path).toBe('no-cache');
});

test('the policy allows no other site, no inline code and no framing', async () => {
  const policy = (await fetch((await started()).localUrl)).headers.get('content-security-policy');
  expect(policy).toMatch(/default-src 'self';.*frame-ancestors 'none'/);
  expect(policy).not.toMatch(/'unsafe-|\*|https?:|wss?:/);
});

test('sockets are limited in all and by address, which only a trusted proxy can vouch for', async () => {
  const limits = ['--max-sockets', '3', '--max-sockets-per-address', '1'];
  const behind = (await started(...limits, '--trust-proxy', 'loopback')).localUrl;
  const first = await subscriber(behind, ROOM, from('192.0.2.1'));
  await expect(subscriber(behind, ROOM, from('198.51.100.9, 192.0.2.1'))).rejects.toThrow('429');
  await subscriber(behind, ROOM, from('192.0.2.2'));
  first.close();
  await expect
    .poll(() => subscriber(behind, ROOM, from('192.0.2.1')), { timeout: 30_000 })
    .toBeDefined();

  const bare = (await started(...limits)).localUrl;
  for (let count = 0; count < 3; count++) await subscriber(bare, ROOM, from('192.0.2.1'));
  await expect(subscriber(bare, ROOM, from('192.0.2.2'))).rejects.toThrow('503');
});

test('the log says what went wrong, once, and holds nothing that was sent or is secret', async () => {
  const server = await started('--turn', 'turn:127.0.0.1:3478', '--turn-secret', 'hush');
  for (const path of ['%E0%A4hush', '..%2fhush', 'hush%00']) await fetch(server.localUrl + path);
  for (let count = 0; count < 3; count++) {
    const socket = await subscriber(server.localUrl, ROOM);
    socket.send('hush');
    await once(socket, 'close');
  }
  await server.stop();
  expect(await server.log).toMatch(
    /^\S+Z Cut off a socket that sent a malformed or oversize message\.\n$/,
  );
});

test.skipIf(process.platform === 'win32')(
  'SIGTERM says goodbye on every socket, and ends with status 0 even if one does not answer',
  async () => {
    const server = await started();
    const [polite, deaf] = [
      await subscriber(server.localUrl, ROOM),
      await subscriber(server.localUrl, ROOM),
    ];
    deaf.pause();
    const [[code], [status]] = await Promise.all([once(polite, 'close'), server.stop()]);
    deaf.terminate();
    expect({ code, status }).toEqual({ code: 1001, status: 0 });
  },
);

test.skipIf(!findEngine('OpenSSL'))(
  'with a certificate, pages and sockets are served over TLS',
  async () => {
    const folder = mkdtempSync(join(tmpdir(), 'tls-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const [cert, key] = [join(folder, 'cert.pem'), join(folder, 'key.pem')];
    const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost'.split(' ');
    execFileSync(findEngine('OpenSSL'), [...request, '-out', cert, '-keyout', key], {
      stdio: 'ignore',
    });
    const { localUrl } = await started('--tls-cert', cert, '--tls-key', key);
    const trust = { ca: readFileSync(cert) };
    expect((await once(getSecurely(localUrl, trust), 'response'))[0].statusCode).toBe(200);
    expect(await ping(await subscriber(localUrl, ROOM, trust))).toEqual({ type: 'pong' });
  },
);

test.each([
  [['--tls-cert', 'cert.pem'], /needs both/],
  [['--tls-cert', 'gone.pem', '--tls-key', 'gone.pem'], /"gone.pem" cannot be read/],
  [['--tls-cert', 'README.md', '--tls-key', 'README.md'], /not a certificate and its key/],
  [['--trust-proxy', '10.0.0.0/33'], /an address, a subnet/],
  [['--max-sockets', '0'], /whole number from 1/],
])('serve %j is refused in one sentence', (args, cause) => {
  const { status, stderr } = runCommand('serve', ...args);
  expect([status, ...stderr.trim().split('\n')]).toEqual([1, expect.stringMatching(cause)]);
});
