import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { networkInterfaces, tmpdir } from 'node:os';
import { join } from 'node:path';
import { findEngine } from '../../scripts/engines.js';

/** A STUN binding request, which a server answers once it is listening. */
const BINDING = Buffer.from(`000100002112a442${'00'.repeat(12)}`, 'hex');

/** Starts coturn on one of this computer's own addresses, relaying only to that address. */
export async function startTurn() {
  const interfaces = Object.values(networkInterfaces()).flat();
  const { address } = interfaces.find(({ family, internal }) => family === 'IPv4' && !internal) ?? {
    address: '127.0.0.1',
  };
  const [free, asker] = [createSocket('udp4'), createSocket('udp4')];
  await once(free.bind(0, address), 'listening');
  const { port } = free.address();
  await once(free.close(), 'close');

  const [secret, folder] = [crypto.randomUUID(), mkdtempSync(join(tmpdir(), 'turn-'))];
  const flags = [
    ...[
      '-n',
      '--no-cli',
      '--no-tls',
      '--no-dtls',
      '--no-tcp',
      '--use-auth-secret',
      '--allow-loopback-peers',
    ],
    ...[`--listening-ip=${address}`, `--relay-ip=${address}`, `--listening-port=${port}`],
    ...['--denied-peer-ip=0.0.0.0-255.255.255.255', `--allowed-peer-ip=${address}`],
    ...[`--static-auth-secret=${secret}`, '--realm=test', '--log-file=stdout'],
    ...[`--pidfile=${join(folder, 'pid')}`, `--userdb=${join(folder, 'db')}`],
  ];
  const child = spawn(findEngine('coturn'), flags, { stdio: 'ignore' });
  const exit = once(child, 'exit');
  const asking = setInterval(() => asker.send(BINDING, port, address), 50);
  await Promise.race([once(asker, 'message'), exit]);
  clearInterval(asking);
  asker.close();
  if (child.exitCode !== null) throw new Error('coturn did not start.');
  return {
    secret,
    url: `turn:${address}:${port}`,
    stop: async () => {
      child.kill('SIGKILL');
      await exit;
      rmSync(folder, { recursive: true });
    },
  };
}
