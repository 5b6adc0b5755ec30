import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { startServer, type RunningServer, type ServerOptions } from '#signal-server/server.ts';
import { iceAddresses, webAddress, wholeNumber } from './options.ts';

const DEFAULT_PORT = 8080;

type Flags = Omit<ServerOptions, 'appDirectory'> & { json?: boolean };

export function serveCommand(): Command {
  const option = (flags: string, help: string, variable: string): Option =>
    new Option(flags, help).env(variable);
  return new Command('serve')
    .description('serve the game and introduce its players to each other')
    .addOption(
      option('--port <number>', 'port to listen on; 0 takes any free one', 'PORT')
        .argParser(wholeNumber(0, 65535))
        .default(DEFAULT_PORT),
    )
    .addOption(option('--host <address>', 'address to listen on (default: all)', 'HOST'))
    .addOption(
      option('--public-url <url>', 'address for invite links', 'PUBLIC_URL').argParser(webAddress),
    )
    .addOption(
      option('--stun <urls>', 'STUN servers, separated by commas', 'STUN').argParser(
        iceAddresses('stun'),
      ),
    )
    .addOption(
      option('--turn <urls>', 'TURN servers, separated by commas', 'TURN').argParser(
        iceAddresses('turn'),
      ),
    )
    .addOption(option('--turn-secret <text>', 'the secret shared with them', 'TURN_SECRET'))
    .option('--json', 'print the addresses as one JSON object')
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  if (flags.turn && !flags.turnSecret)
    throw new Error(
      '--turn needs the secret of those servers; give it with TURN_SECRET or --turn-secret.',
    );
  const appDirectory = fileURLToPath(new URL('../app', import.meta.url));
  const server = await startServer({ ...flags, appDirectory }).catch((error: unknown) => {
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
