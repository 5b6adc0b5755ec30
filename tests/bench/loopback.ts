import { once } from 'node:events';
import { randomBytes } from '@noble/hashes/utils.js';
import { WebSocket, WebSocketServer } from 'ws';
import { TICK_MS } from '#p2p/limits.ts';
import { Session } from '#p2p/session.ts';
import { MemoryStore } from '../simulation/device.ts';

let pipesMade = 0;

/** A device running the production session in real time, with WebSockets on loopback for data channels. */
export class LoopbackDevice {
  store = new MemoryStore();
  sockets = new Map();

  constructor(room, meter, onChange) {
    Object.assign(this, { room, meter, onChange });
    room.push(this);
  }

  async open() {
    const listener = (this.listener = new WebSocketServer({ host: '127.0.0.1', port: 0 }));
    await once(listener, 'listening');
    listener.on('connection', (socket, request) => {
      this.meter.watch(request.socket);
      this.adopt(socket, null);
    });
    this.session = await Session.open({
      store: this.store,
      randomBytes,
      nowMs: () => performance.now(),
      dateMs: Date.now,
      network: (command) => this.carry(command),
      onUpdate: ({ status, picture }) => {
        Object.assign(this, { status, view: picture?.view ?? this.view });
        this.onChange();
      },
    });
    this.ticker = setInterval(() => this.session.tick(), TICK_MS);
    const direct = String(listener.address().port).padStart(32, '0');
    this.session.handle({ kind: 'address', address: { direct, relay: direct } });
  }

  /** As a tab is shut. */
  close() {
    clearInterval(this.ticker);
    for (const socket of this.sockets.values()) socket.terminate();
    this.listener.close();
    this.session = this.status = this.view = undefined;
  }

  carry({ kind, data, route, to, pipe, frame }) {
    if (kind === 'send') this.sockets.get(pipe)?.send(frame);
    else if (kind === 'hangUp') this.sockets.get(pipe)?.close();
    else if (kind === 'announce') this.announce(data);
    else if (route === 'direct') {
      const socket = new WebSocket(`ws://127.0.0.1:${Number(to)}`).on('error', () => {});
      socket.on('open', () => this.adopt(socket, to));
    }
  }

  /** It is counted on its way to the signalling server, and again to each device. */
  announce(data) {
    const others = this.room.filter((device) => device !== this && device.session);
    this.meter.extra += data.length * (1 + others.length);
    for (const other of others)
      setImmediate(() => other.session?.handle({ kind: 'announced', data }));
  }

  adopt(socket, dialled) {
    const [pipe, { session }] = [++pipesMade, this];
    const tell = (event) => this.session === session && session.handle({ ...event, pipe });
    this.sockets.set(pipe, socket);
    socket.on('message', (frame) => tell({ kind: 'frame', frame: new Uint8Array(frame) }));
    socket.on('close', () => tell({ kind: 'closed' }));
    tell({ kind: 'opened', route: 'direct', dialled });
  }
}
