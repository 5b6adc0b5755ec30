import type { IncomingMessage, Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer } from 'ws';
import { isLoopback } from './addresses.ts';
import { Client } from './client.ts';
import type { Incident, Report } from './incidents.ts';
import { MAX_SOCKET_MESSAGE_BYTES, type Limits } from './limits.ts';
import { ROOM_SOCKET_PATH } from './messages.ts';

const GOING_AWAY = 1001;
/** How long a socket that is being closed has to answer. */
const CLOSING_MS = 1000;

export interface Services {
  topics(client: Client, room: string): void;
  peerjs(client: Client, request: IncomingMessage): void;
}

interface Admission {
  readonly limits: Limits;
  readonly report: Report;
  readonly addressOf: (request: IncomingMessage) => string;
}

/**
 * Accepts WebSockets within limits, and hands each to the service that its path names. Returns a
 * function that closes them all.
 */
export function acceptSockets(
  server: Server,
  services: Services,
  { limits, report, addressOf }: Admission,
): () => void {
  const options = {
    noServer: true,
    maxPayload: MAX_SOCKET_MESSAGE_BYTES,
    closeTimeout: CLOSING_MS,
  };
  const sockets = new WebSocketServer(options);
  const counts = new Map<string, number>();
  const count = (address: string, change: 1 | -1): void => {
    const sum = (counts.get(address) ?? 0) + change;
    if (sum > 0) counts.set(address, sum);
    else counts.delete(address);
  };
  const obstacleFor = (address: string): Incident | undefined => {
    if (sockets.clients.size >= limits.maxSockets) return 'full';
    const isCrowded = (counts.get(address) ?? 0) >= limits.maxSocketsPerAddress;
    return isCrowded && !isLoopback(address) ? 'crowded' : undefined;
  };

  server.on('upgrade', (request, stream, head) => {
    const [, room, service] = ROOM_SOCKET_PATH.exec(request.url ?? '') ?? [];
    if (!room) return refuse(stream, '404 Not Found');
    const address = addressOf(request);
    const obstacle = obstacleFor(address);
    if (obstacle) {
      report(obstacle);
      return refuse(
        stream,
        obstacle === 'full' ? '503 Service Unavailable' : '429 Too Many Requests',
      );
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const client = new Client(socket, limits, report);
      count(address, 1);
      client.onClose(() => count(address, -1));
      if (service === 'topics') services.topics(client, room);
      else services.peerjs(client, request);
    });
  });
  return () => sockets.clients.forEach((socket) => socket.close(GOING_AWAY));
}

function refuse(stream: Duplex, status: string): void {
  stream.on('error', () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}
