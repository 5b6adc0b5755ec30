import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const COMMAND = 'dist/cli/main.js';
const env = { PATH: process.env.PATH };

/** Runs the built command to its end. */
export function runCommand(...args) {
  return spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', env });
}

/** Starts the built server as a process of its own, on a free port unless the arguments name one. */
export function serve(...args) {
  return serveWith([COMMAND], args);
}

/** The same, with Node's own arguments, which end in the command. */
export async function serveWith(nodeArgs, args = []) {
  const child = spawn(process.execPath, [...nodeArgs, 'serve', '--json', '--port', '0', ...args], {
    env,
  });
  const [exit, log] = [once(child, 'exit'), text(child.stderr)];
  const lines = createInterface(child.stdout);
  const [line] = await Promise.race([once(lines, 'line'), exit]);
  if (typeof line !== 'string') throw new Error(`The server did not start: ${await log}`);
  const addresses = JSON.parse(line);
  return {
    ...addresses,
    port: new URL(addresses.localUrl).port,
    log,
    /** Writes it a line, and reads one. */
    ask: async () => {
      child.stdin.write('\n');
      return (await once(lines, 'line'))[0];
    },
    stop: () => {
      child.kill();
      return exit;
    },
  };
}
