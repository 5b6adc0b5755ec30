import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { Request } from 'express';
import proxyAddress from 'proxy-addr';
import { isLoopback, localUrl, networkUrls } from './addresses.ts';
import { startBroker } from './broker.ts';
import { iceServersFor, type IceOptions } from './ice.ts';
import { reporter } from './incidents.ts';
import { DEFAULT_LIMITS, type Limits } from './limits.ts';
import type { Settings } from './messages.ts';
import { pages } from './pages.ts';
import { acceptSockets } from './sockets.ts';
import { Topics } from './topics.ts';

export interface ServerOptions extends IceOptions, Partial<Limits> {
  /** The folder that holds the built app. */
  readonly appDirectory: string;
  readonly port: number;
  /** Left out, the server listens on every interface. */
  readonly host?: string;
  readonly publicUrl?: string;
  readonly tls?: { readonly cert: Buffer; readonly key: Buffer };
  /** The addresses and subnets whose X-Forwarded-For is believed. */
  readonly trustProxy?: string[];
  readonly log?: (line: string) => void;
}

export interface RunningServer {
  readonly localUrl: string;
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

/** Serves the app, the PeerServer and the topics on one port. It knows no rules and holds no game. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { tls, trustProxy = [], log = console.error } = options;
  const isTrusted = proxyAddress.compile(trustProxy);
  const addressOf = (request: IncomingMessage): string => proxyAddress(request, isTrusted);
  const server = tls ? createSecureServer(tls) : createServer();
  await once(server.listen(options.port, options.host), 'listening');
  const bound = { ...(server.address() as AddressInfo), isSecure: tls !== undefined };

  const settingsFor = (request: Request): Settings => {
    // Only this computer is told its LAN address: not through a proxy, nor a page of another site.
    const { origin, 'x-forwarded-for': forwarded } = request.headers;
    const isLocal =
      [addressOf(request), request.hostname].every(isLoopback) && !origin && !forwarded;
    // Looked up each time, as a laptop changes networks.
    const lanUrl = isLocal ? networkUrls(bound, networkInterfaces()).at(0) : undefined;
    const iceServers = iceServersFor(options, Date.now());
    return { iceServers, shareUrl: options.publicUrl ?? lanUrl ?? null };
  };
  server.on('request', pages(options.appDirectory, settingsFor));

  const topics = new Topics();
  const closeSockets = acceptSockets(
    server,
    { topics: (client, room) => topics.serve(client, room), peerjs: startBroker(server) },
    { limits: { ...DEFAULT_LIMITS, ...options }, report: reporter(log), addressOf },
  );

  return {
    localUrl: localUrl(bound),
    networkUrls: networkUrls(bound, networkInterfaces()),
    close: async () => {
      closeSockets();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
