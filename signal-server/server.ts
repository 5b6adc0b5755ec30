import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import compression from 'compression';
import express, { type Express, type Request } from 'express';
import { isLoopback, localUrl, networkUrls } from './addresses.ts';
import { startBroker } from './broker.ts';
import { iceServersFor, type IceOptions } from './ice.ts';
import { SETTINGS_PATH, type Settings } from './messages.ts';
import { acceptSockets } from './sockets.ts';
import { Topics } from './topics.ts';

export interface ServerOptions extends IceOptions {
  /** The folder that holds the built app. */
  readonly appDirectory: string;
  readonly port: number;
  /** Left out, the server listens on every interface. */
  readonly host?: string;
  readonly publicUrl?: string;
}

export interface RunningServer {
  readonly localUrl: string;
  readonly networkUrls: readonly string[];
  close(): Promise<void>;
}

/** Serves the app, the PeerServer and the topics on one port. It knows no rules and holds no game. */
export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const server = createServer();
  await once(server.listen(options.port, options.host), 'listening');
  const bound = server.address() as AddressInfo;

  const settingsFor = (request: Request): Settings => {
    // Looked up each time, as a laptop changes networks. Only this computer is told its LAN address.
    const isLocal = isLoopback(request.socket.remoteAddress ?? '') && isLoopback(request.hostname);
    // Nor is a page from another site, which is known by its sending an Origin.
    const lanUrl =
      isLocal && !request.headers.origin
        ? networkUrls(bound, networkInterfaces()).at(0)
        : undefined;
    const iceServers = iceServersFor(options, Date.now());
    return { iceServers, shareUrl: options.publicUrl ?? lanUrl ?? null };
  };
  server.on('request', pages(options.appDirectory, settingsFor));

  const topics = new Topics();
  const dropSockets = acceptSockets(server, {
    topics: (socket, room) => topics.serve(socket, room),
    peerjs: startBroker(server),
  });

  return {
    localUrl: localUrl(bound),
    networkUrls: networkUrls(bound, networkInterfaces()),
    close: async () => {
      dropSockets();
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

function pages(appDirectory: string, settingsFor: (request: Request) => Settings): Express {
  // Outside production, Express would show a stack trace to whoever sent a bad request.
  const app = express().set('env', 'production').disable('x-powered-by');
  app.get('/healthz', (_, response) => response.type('text').send('ok'));
  app.get(`/${SETTINGS_PATH}`, (request, response) =>
    response
      .set({ 'Cache-Control': 'no-store', 'Access-Control-Allow-Origin': '*' })
      .json(settingsFor(request)),
  );
  app.use(compression());
  // The name of each file in assets holds a hash of its content.
  const forever = { immutable: true, maxAge: '1y' };
  app.use('/assets', express.static(join(appDirectory, 'assets'), forever));
  return app.use(express.static(appDirectory));
}
