import type { Server } from 'node:http';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import { WebSocketServer } from 'ws';
import { MAX_SOCKETS, type Services } from './sockets.ts';

/** Starts a PeerServer, which passes WebRTC offers between browsers, on sockets accepted elsewhere. */
export function startBroker(server: Server): Services['peerjs'] {
  const sockets = new WebSocketServer({ noServer: true });
  const broker = ExpressPeerServer(server, {
    concurrent_limit: MAX_SOCKETS,
    createWebSocketServer: () => sockets,
  });
  // It reports a client's malformed message as an error of its own, which unheard would be fatal.
  broker.on('error', () => undefined);
  // Mounting starts it. Its HTTP routes are not needed, so it goes on an app that serves nobody.
  express().use(broker);
  return (socket, request) => sockets.emit('connection', socket, request);
}
