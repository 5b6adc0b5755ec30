import { EventEmitter } from 'node:events';
import type { Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import * as v from 'valibot';
import { WebSocketServer } from 'ws';
import type { Services } from './sockets.ts';

const messageSchema = v.object({
  type: v.string(),
  dst: v.optional(v.pipe(v.string(), v.maxLength(64))),
});

/** Starts a PeerServer, which passes WebRTC offers between browsers, on sockets accepted elsewhere. */
export function startBroker(server: Server): Services['peerjs'] {
  const sockets = new WebSocketServer({ noServer: true });
  const broker = ExpressPeerServer(server, {
    concurrent_limit: Infinity,
    createWebSocketServer: () => sockets,
  });
  // It reports a message that it cannot pass on as an error of its own, which unheard would be fatal.
  broker.on('error', () => undefined);
  // Mounting starts it. Its HTTP routes are not needed, so it goes on an app that serves nobody.
  express().use(broker);

  // The library checks nothing, and an odd address can throw later, inside one of its timers. So it
  // is given a stand-in for each socket, which hears only messages that have been checked.
  return (client, request) => {
    const standIn = Object.assign(new EventEmitter(), {
      send: (data: string) => client.send(data),
      close: () => client.close(),
    });
    client.onClose(() => standIn.emit('close'));
    client.onMessage(messageSchema, (_, data) => standIn.emit('message', data));
    sockets.emit('connection', standIn, request);
  };
}
