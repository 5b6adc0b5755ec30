import { Command, Option } from 'commander';
import { DEFAULT_LIMITS } from '#signal-server/limits.ts';
import type { ServerOptions } from '#signal-server/server.ts';
import { iceAddresses, subnets, webAddress, wholeNumber } from './options.ts';

const DEFAULT_PORT = 8080;

export interface ServeFlags extends Omit<ServerOptions, 'appDirectory' | 'tls' | 'log'> {
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly json?: boolean;
}

/** A flag that can also be given in the environment: `--public-url` as PUBLIC_URL. */
function setting(flags: string, help: string, parse: (text: string) => unknown = String): Option {
  const option = new Option(flags, help).argParser(parse);
  return option.env(option.name().toUpperCase().replaceAll('-', '_'));
}

function limit(name: string, help: string, byDefault: number): Option {
  return setting(`--${name} <number>`, help, wholeNumber(1, 10_000_000)).default(byDefault);
}

export function serveCommand(): Command {
  const { maxSockets, maxSocketsPerAddress, maxMessages, maxMegabytes } = DEFAULT_LIMITS;
  // prettier-ignore
  const settings = [
    setting('--port <number>', 'port to listen on; 0 takes any free one', wholeNumber(0, 65535)).default(DEFAULT_PORT),
    setting('--host <address>', 'address to listen on; all if left out'),
    setting('--public-url <url>', 'address for invite links', webAddress),
    setting('--tls-cert <file>', 'certificate chain, to serve HTTPS'),
    setting('--tls-key <file>', 'its private key'),
    setting('--trust-proxy <addresses>', 'proxies whose X-Forwarded-For is believed', subnets),
    setting('--stun <urls>', 'STUN servers, separated by commas', iceAddresses('stun')),
    setting('--turn <urls>', 'TURN servers, separated by commas', iceAddresses('turn')),
    setting('--turn-secret <text>', 'the secret shared with them'),
    limit('max-sockets', 'sockets in all', maxSockets),
    limit('max-sockets-per-address', 'sockets from one address', maxSocketsPerAddress),
    limit('max-messages', 'messages from a socket in 30 seconds', maxMessages),
    limit('max-megabytes', 'megabytes from a socket in 30 seconds', maxMegabytes),
  ];
  const command = new Command('serve').description(
    'serve the game and introduce its players to each other',
  );
  for (const option of settings) command.addOption(option);
  return (
    command
      .option('--json', 'print the addresses as one JSON object')
      // Loaded only now, since the server's libraries would double the time that other commands take to start.
      .action(async (flags: ServeFlags) => (await import('./serve.ts')).serve(flags))
  );
}
