import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import puppeteer from 'puppeteer-core';
import { build } from 'vite';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findEngine } from '../../scripts/engines.js';
import { HASHES } from './hashes.ts';

const folder = mkdtempSync(join(tmpdir(), 'engines-'));
const server = createServer((request, response) => {
  const isScript = request.url === '/hashes.js';
  response.setHeader('Content-Type', isScript ? 'text/javascript' : 'text/html');
  response.end(isScript ? readFileSync(join(folder, 'hashes.js')) : '<!doctype html>');
});

beforeAll(async () => {
  const entry = fileURLToPath(new URL('hashes.ts', import.meta.url));
  const lib = { entry, formats: ['es'], fileName: () => 'hashes.js' };
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'warn',
    build: { lib, outDir: folder, emptyOutDir: true, target: 'es2023' },
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function inBrowser(launching) {
  const browser = await launching;
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    return await page.evaluate("import('/hashes.js').then(({ HASHES }) => HASHES)");
  } finally {
    await browser.close();
  }
}

function inShell(path) {
  // The bare shell has no TextEncoder. The hash library makes one, and the game never uses it.
  const script =
    "globalThis.TextEncoder = class {}; print(JSON.stringify((await import('./hashes.js')).HASHES));";
  writeFileSync(join(folder, 'shell.js'), script);
  return JSON.parse(spawnSync(path, ['-m', join(folder, 'shell.js')], { encoding: 'utf8' }).stdout);
}

const RUNNERS = {
  Chromium: (executablePath) => inBrowser(chromium.launch({ executablePath })),
  Firefox: (executablePath) => inBrowser(puppeteer.launch({ browser: 'firefox', executablePath })),
  JavaScriptCore: inShell,
};

test.for(Object.keys(RUNNERS))(
  '%s plays the same games to the same hashes as Node',
  async (engine, { skip }) => {
    const path = findEngine(engine);
    skip(!path && !process.env.CI, `${engine} is not installed`);
    expect(HASHES.length).toBeGreaterThan(100);
    expect(await RUNNERS[engine](path)).toEqual(HASHES);
  },
);
