import { once } from 'node:events';
import { range } from '#core/pick.ts';
import { serveWith } from '../command.ts';
import { next, open, publish, roomNumbered, subscriber } from '../sockets.ts';

export const ROOMS = 1000;
/** Three on the topics and two on the PeerServer. */
export const SOCKETS_PER_ROOM = 5;
/** Fewer than a listening socket's backlog. */
const ROOMS_AT_ONCE = 20;

async function peer(url, room, id) {
  const socket = open(url, `rooms/${room}/peerjs?key=peerjs&id=${id}&token=t`);
  await next(socket);
  return socket;
}

async function enter(url, room) {
  const [speaker, ...hearers] = await Promise.all(range(3).map(() => subscriber(url, room)));
  const [caller, callee] = await Promise.all(['a', 'b'].map((id) => peer(url, room, id + room)));
  return {
    sockets: [speaker, ...hearers, caller, callee],
    /** Says the room's name by both services, and returns what was heard. */
    async speak() {
      publish(speaker, room);
      caller.send(JSON.stringify({ type: 'OFFER', dst: `b${room}`, payload: room }));
      const heard = await Promise.all([...hearers, callee].map(next));
      return heard.map(({ data, payload }) => data ?? payload);
    },
  };
}

/** The built server, as it is by default, and a crowd to fill it with. */
export async function crowdedServer() {
  const server = await serveWith([
    '--expose-gc',
    '--import',
    './tests/load/scales.js',
    'dist/cli/main.js',
  ]);
  let rooms = [];
  return {
    ...server,
    weigh: async () => JSON.parse(await server.ask()),
    async fill() {
      while (rooms.length < ROOMS) {
        const names = range(ROOMS_AT_ONCE).map((index) => roomNumbered(rooms.length + index));
        rooms.push(...(await Promise.all(names.map((room) => enter(server.localUrl, room)))));
      }
    },
    speak: () => Promise.all(rooms.map((room) => room.speak())),
    async empty() {
      const sockets = rooms.flatMap((room) => room.sockets);
      // Half say goodbye, and half vanish.
      sockets.forEach((socket, index) => (index % 2 ? socket.close() : socket.terminate()));
      rooms = [];
      await Promise.all(sockets.map((socket) => once(socket, 'close')));
    },
  };
}
