import type { IncomingMessage, Server } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { ROOM_SOCKET_PATH } from './messages.ts';

export const POLICY_VIOLATION = 1008;

export const MAX_SOCKETS = 10_000;
export const MAX_SOCKET_MESSAGE_BYTES = 32 * 1024;
/** Room for a host that relays to seven guests, and brings each of them up to date in a long game. */
export const MAX_MESSAGES_PER_ROUND = 6000;
export const MAX_BYTES_PER_ROUND = 32 * 1024 * 1024;
/** Once a round each socket is pinged, and its allowance starts again. */
const ROUND_MS = 30_000;

export interface Services {
  topics(socket: WebSocket, room: string): void;
  peerjs(socket: WebSocket, request: IncomingMessage): void;
}

/**
 * Accepts WebSockets within limits, and hands each to the service that its path names. Returns a
 * function that drops them all.
 */
export function acceptSockets(server: Server, services: Services): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_SOCKET_MESSAGE_BYTES });
  server.on('upgrade', (request, stream, head) => {
    const path = ROOM_SOCKET_PATH.exec(request.url ?? '');
    if (!path || sockets.clients.size >= MAX_SOCKETS) {
      stream.on('error', () => stream.destroy());
      const status = path ? '503 Service Unavailable' : '404 Not Found';
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      police(socket);
      if (path[2] === 'topics') services.topics(socket, path[1]);
      else services.peerjs(socket, request);
    });
  });
  return () => sockets.clients.forEach((socket) => socket.terminate());
}

/** Cuts a socket off if it floods, or stops answering. */
function police(socket: WebSocket): void {
  let [messages, bytes] = [0, 0];
  let answered = true;
  const rounds = setInterval(() => {
    if (!answered) return socket.terminate();
    [messages, bytes] = [0, 0];
    answered = false;
    socket.ping();
  }, ROUND_MS);
  socket.on('pong', () => (answered = true));
  socket.on('message', ({ length }: Buffer) => {
    bytes += length;
    if (++messages > MAX_MESSAGES_PER_ROUND || bytes > MAX_BYTES_PER_ROUND) socket.terminate();
  });
  // The library closes the socket itself, with the right code; unheard, the error would be fatal.
  socket.on('error', () => undefined);
  socket.on('close', () => clearInterval(rounds));
}
