import { once } from 'node:events';
import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import express from 'express';

/** A copy of the built app under a sub-path of a server that only hands out files. */
export async function staticHost(signallingUrl) {
  const folder = mkdtempSync(join(tmpdir(), 'static-'));
  cpSync(new URL('../../dist/app', import.meta.url), folder, { recursive: true });
  writeFileSync(join(folder, 'settings.json'), JSON.stringify({ server: signallingUrl }));
  const server = express().use('/games/city', express.static(folder)).listen(0);
  await once(server, 'listening');
  return {
    port: server.address().port,
    url: `http://localhost:${server.address().port}/games/city/`,

    /** Like a real release, it gives every script a new name, and keeps none of the old. */
    release() {
      const scripts = readdirSync(join(folder, 'assets')).filter((name) => name.endsWith('.js'));
      const renamed = (text) =>
        scripts.reduce((all, name) => all.replaceAll(name, `new-${name}`), text);
      for (const path of ['index.html', 'sw.js', ...scripts.map((name) => `assets/${name}`)]) {
        const text = renamed(readFileSync(join(folder, path), 'utf8'));
        rmSync(join(folder, path));
        writeFileSync(join(folder, renamed(path)), text.replaceAll('revision:"', 'revision:"new'));
      }
    },

    /** Takes a file away, as in a deployment that is half done. Returns a function that puts it back. */
    withhold(path) {
      renameSync(join(folder, path), join(folder, 'withheld'));
      return () => renameSync(join(folder, 'withheld'), join(folder, path));
    },

    stop() {
      server.close().closeAllConnections();
      rmSync(folder, { recursive: true });
    },
  };
}
