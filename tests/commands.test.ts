import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, serve } from './command.ts';

const simulate = (...args) => JSON.parse(runCommand('simulate', '--json', ...args).stdout);

function expectOneSentence({ status, stdout, stderr }, cause) {
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
}

test('simulate prints one JSON object, the same for the same seed', () => {
  const args = ['--seats', '3', '--size', 'small', '--bots', 'hard,easy', '--rules', 'standard'];
  const result = simulate(...args, '--seed', '7');
  expect(result).toMatchObject({
    turns: expect.any(Number),
    winners: [expect.any(Number)],
    ending: expect.stringMatching(/^(conquest|verdict|tenure)$/),
    turnHash: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
  expect(simulate(...args, '--seed', '7')).toEqual(result);
  expect(simulate(...args, '--seed', '8').turnHash).not.toBe(result.turnHash);
});

test('TURN credentials are short-lived, and the secret behind them is needed and never served', async () => {
  expectOneSentence(
    runCommand('serve', '--turn', 'turn:127.0.0.1:3478'),
    /--turn needs the secret/,
  );
  const server = await serve('--turn', 'turn:127.0.0.1:3478', '--turn-secret', 'hush');
  const text = await (await fetch(`${server.localUrl}settings.json`)).text();
  await server.stop();
  const hours = (JSON.parse(text).iceServers[0].username - Date.now() / 1000) / 3600;
  expect([Math.round(hours), text.includes('hush')]).toEqual([1, false]);
});

test('tournament adds up its games, and seats the bots in the order given', () => {
  const args = [
    '--games',
    '12',
    '--seats',
    '2',
    '--size',
    'small',
    '--seed',
    '3',
    '--bots',
    'idle,hard',
  ];
  const results = JSON.parse(runCommand('tournament', '--json', ...args).stdout);
  expect(results).toMatchObject({
    games: 12,
    winsBySeat: [0, 12],
    medianTurns: expect.any(Number),
  });
  expect(Object.values(results.endings).reduce((sum, count) => sum + count)).toBe(12);
  expect(results.kills.infantry).toBeGreaterThan(0);
  expect(runCommand('tournament', ...args).stdout).toContain('100.0%');
});

test.each([
  ['tournament --games 0', /from 1 to/],
  ['simulate --seats 9', /from 2 to 8/],
  ['simulate --seats 2.5', /whole number/],
  ['simulate --size vast', /small, standard, large, huge/],
  ['simulate --seats 6 --size small', /at most 3 seats/],
  ['simulate --bots clever', /easy, normal, hard/],
  ['simulate --seats 2 --bots easy,easy,easy', /3 bots for 2 seats/],
  ['simulate --sead 1', /unknown option/],
  ['serve --port 70000', /from 0 to 65535/],
  ['serve --public-url example.org', /full address/],
  ['serve --stun example.org', /stun:/],
])('"%s" gets one plain sentence', (line, cause) => {
  expectOneSentence(runCommand(...line.split(' ')), cause);
});

test('serve answers until it is stopped, and refuses a busy port', async () => {
  const server = await serve('--host', '127.0.0.1');
  try {
    expect((await fetch(`${server.localUrl}healthz`)).status).toBe(200);
    expect(await (await fetch(server.localUrl)).text()).toContain('<title>Every Last City');
    expectOneSentence(
      runCommand('serve', '--host', '127.0.0.1', '--port', server.port),
      /already in use/,
    );
  } finally {
    await server.stop();
  }
  await expect(fetch(`${server.localUrl}healthz`)).rejects.toThrow();
});

test('simulate --out saves the game that it would have played anyway, and verify agrees', () => {
  const path = join(mkdtempSync(join(tmpdir(), 'simulate-')), 'game');
  const flags = ['simulate', '--seats', '2', '--bots', 'easy,only-armor', '--json'];
  const played = JSON.parse(runCommand(...flags).stdout);
  expect(JSON.parse(runCommand(...flags, '--out', path).stdout)).toEqual(played);
  const { turns, turnHash } = played;
  expect(JSON.parse(runCommand('verify', path, '--json').stdout)).toMatchObject({
    turns,
    turnHash,
  });
  expect(runCommand(...flags, '--out', join(path, 'nowhere'))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^The file .* cannot be written \(\w+\)\.\n$/),
  });
});
