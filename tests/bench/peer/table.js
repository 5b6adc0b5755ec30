import { createRequire } from 'node:module';
import { game } from './game.js';

// Its packages have no exports that Node can import.
const require = createRequire(import.meta.url);
const { Server, SocketIO: ServerSockets } = require('boardgame.io/server');
const { Client } = require('boardgame.io/client');
const { SocketIO } = require('boardgame.io/multiplayer');

/** Its real server, with a client for each seat on a WebSocket of its own. */
export async function peerTable(world, compresses, meter, onChange) {
  const socketOpts = {
    transports: ['websocket'],
    perMessageDeflate: compresses && { threshold: 0 },
  };
  const server = Server({
    games: [game],
    origins: [true],
    transport: new ServerSockets({ socketOpts }),
  });
  const running = await server.run({ port: 0 });
  running.appServer.on('connection', (socket) => meter.watch(socket));
  const address = `127.0.0.1:${running.appServer.address().port}`;
  const response = await fetch(`http://${address}/games/peer/create`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ numPlayers: world.units.length, setupData: world }),
  });
  const { matchID } = await response.json();

  const seats = world.units.map((_, seat) => {
    let client;
    const state = () => client?.getState()?.G;
    return {
      open() {
        const multiplayer = SocketIO({
          server: address,
          socketOpts: { ...socketOpts, forceNew: true },
        });
        client = Client({
          game,
          matchID,
          playerID: String(seat),
          multiplayer,
          debug: false,
          numPlayers: world.units.length,
        });
        client.subscribe(onChange);
        client.start();
      },
      close: () => client.stop(),
      turn: () => state()?.turn,
      units: () => state().view.units,
      order: (id, hex) => client.moves.order(id, hex),
      commit: () => client.moves.commit(),
      acknowledged: () => state().orders.length,
    };
  });
  for (const seat of seats) seat.open();
  return { seats, close: () => seats.forEach((seat) => seat.close()) };
}
