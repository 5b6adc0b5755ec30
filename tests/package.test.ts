import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../package.json';
import { serveWith } from './command.ts';

test('the package holds only what runs, and runs elsewhere on the dependencies that it declares', async () => {
  const listing = execSync('npm pack --dry-run --json --ignore-scripts', {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const paths = JSON.parse(listing)[0].files.map(({ path }) => path);
  expect(paths.filter((path) => !/^dist\/(app|cli)\//.test(path)).sort()).toEqual([
    'LICENSE',
    'README.md',
    'package.json',
  ]);

  const folder = mkdtempSync(join(tmpdir(), 'package-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of paths) cpSync(path, join(folder, path));
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(resolve('node_modules', name), link, 'junction');
  }
  const command = join(folder, manifest.bin.everylastcity);
  const run = (...args) =>
    execFileSync(process.execPath, [command, ...args], { cwd: folder, encoding: 'utf8' });
  expect(run('--version').trim()).toBe(manifest.version);
  const { turnHash } = JSON.parse(run('simulate', '--out', 'game', '--json'));
  expect(run('verify', 'game')).toContain(turnHash);
  const server = await serveWith([command]);
  const page = await (await fetch(server.localUrl)).text();
  await server.stop();
  expect(page).toContain('<title>Every Last City</title>');
});
