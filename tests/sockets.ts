import { once } from 'node:events';
import { WebSocket } from 'ws';

export const roomNumbered = (number) => number.toString(16).padStart(32, '0');
export const open = (url, path, options) =>
  new WebSocket(url.replace('http', 'ws') + path, options);
export const next = async (socket) => JSON.parse((await once(socket, 'message'))[0]);
export const say = (socket, message) => socket.send(JSON.stringify(message));
export const publish = (socket, data) => say(socket, { type: 'publish', topic: 'news', data });

/** The next message after a ping. It is the pong, unless something else was on its way. */
export function ping(socket) {
  say(socket, { type: 'ping' });
  return next(socket);
}

export async function subscriber(url, room, options) {
  const socket = open(url, `rooms/${room}/topics`, options);
  await once(socket, 'open');
  say(socket, { type: 'subscribe', topics: ['news'] });
  await ping(socket);
  return socket;
}
