import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { findEngine } from '../../scripts/engines.js';

/** Real nginx with the configuration that is shipped, changed only in its ports. */
export async function startNginx([first, second]) {
  const free = createServer().listen(0, '127.0.0.1');
  await once(free, 'listening');
  const { port } = free.address();
  await once(free.close(), 'close');

  const folder = mkdtempSync(join(tmpdir(), 'nginx-'));
  const site = readFileSync(new URL('../../deploy/nginx.conf', import.meta.url), 'utf8')
    .replace('listen 80;', `listen 127.0.0.1:${port};`)
    .replace(':8081;', `:${first.port};`)
    .replace(':8082;', `:${second.port};`);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {} http { access_log off; ${scratch.join(' ')}\n${site}}`,
  );
  const child = spawn(findEngine('nginx'), ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const [exit, url] = [once(child, 'exit'), `http://127.0.0.1:${port}/`];
  await expect(() => fetch(`${url}healthz`)).toPass({ timeout: 30_000 });
  return {
    url,
    stop: async () => {
      child.kill();
      await exit;
      rmSync(folder, { recursive: true });
    },
  };
}
