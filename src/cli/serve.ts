import { readFileSync } from 'node:fs';
import { createSecureContext } from 'node:tls';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { startServer, type RunningServer, type ServerOptions } from '#signal-server/server.ts';
import type { ServeFlags as Flags } from './serve-flags.ts';

const APP_DIRECTORY = fileURLToPath(new URL('../app', import.meta.url));

export async function serve(flags: Flags): Promise<void> {
  if (flags.turn && !flags.turnSecret)
    throw new Error(
      '--turn needs the secret of those servers; give it with TURN_SECRET or --turn-secret.',
    );
  const options = { ...flags, tls: tlsIn(flags), appDirectory: APP_DIRECTORY };
  const server = await startServer(options).catch((error: unknown) => {
    throw new Error(explain(error as NodeJS.ErrnoException, flags));
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // The PeerServer's timers cannot be stopped, so the process would never end by itself.
    process.once(signal, () => void server.close().then(() => process.exit(0)));
  }
  const { localUrl, networkUrls } = server;
  const addresses = { localUrl, networkUrls, publicUrl: flags.publicUrl ?? null };
  console.log(flags.json ? JSON.stringify(addresses) : banner(server, flags.publicUrl));
}

function tlsIn({ tlsCert, tlsKey }: Flags): ServerOptions['tls'] {
  if (tlsCert === undefined && tlsKey === undefined) return undefined;
  if (!tlsCert || !tlsKey) throw new Error('HTTPS needs both --tls-cert and --tls-key.');
  try {
    const tls = { cert: readFileSync(tlsCert), key: readFileSync(tlsKey) };
    createSecureContext(tls);
    return tls;
  } catch (cause) {
    const { path, code } = cause as NodeJS.ErrnoException;
    const sentence = path
      ? `The file "${path}" cannot be read (${String(code)}).`
      : `"${tlsCert}" and "${tlsKey}" are not a certificate and its key, in PEM form.`;
    throw new Error(sentence, { cause });
  }
}

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: Flags): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use; choose another with --port or PORT.`;
    case 'EACCES':
      return `This user may not listen on port ${port}; choose another with --port or PORT.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `This computer has no address "${host ?? ''}"; check --host or HOST.`;
    default:
      return message;
  }
}

function banner({ localUrl, networkUrls }: RunningServer, publicUrl: string | undefined): string {
  const shared = publicUrl ?? networkUrls.at(0);
  return [
    'Every Last City is running. Press Ctrl+C to stop.',
    '',
    `  On this computer:  ${localUrl}`,
    ...networkUrls.map((url) => `  On your network:   ${url}`),
    ...(publicUrl ? [`  Public address:    ${publicUrl}`] : []),
    '',
    shared ? renderUnicodeCompact(shared, { border: 2 }) : 'No other device can reach it.',
  ].join('\n');
}
