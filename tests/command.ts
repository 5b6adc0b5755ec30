import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../dist/cli/main.js', import.meta.url));
const env = { PATH: process.env.PATH };

/** Runs the built command to its end. */
export function runCommand(...args) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', env });
}

/** Starts the built server as a process of its own, on a free port unless the arguments name one. */
export async function serve(...args) {
  const child = spawn(process.execPath, [COMMAND, 'serve', '--json', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env,
  });
  const exit = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exit]);
  if (typeof line !== 'string') throw new Error('The server did not start.');
  const addresses = JSON.parse(line);
  return {
    ...addresses,
    port: new URL(addresses.localUrl).port,
    stop: () => {
      child.kill();
      return exit;
    },
  };
}
