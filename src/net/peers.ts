import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { Peer, type DataConnection, type PeerJSOption } from 'peerjs';
import type { NetworkEvent } from '#p2p/link/network.ts';
import { Channel } from './channel.ts';
import { findServer, roomUrl, type Server } from './settings.ts';

const RECONNECT_MS = 1000;
const LINGER_MS = 3000;
/** peerjs would wait for ever on a connection that neither opens nor fails. */
const CONNECT_TIMEOUT_MS = 15_000;

/** TURN credentials last an hour, and ones that have expired give no error. */
const CREDENTIALS_MS = 20 * 60_000;

interface PeerPorts {
  readonly emit: (event: NetworkEvent) => void;
  readonly newPipe: () => number;
  readonly onAddressChange: () => void;
}

/** WebRTC data channels to other browsers, through peerjs. Open ones outlast the server. */
export class Peers {
  private readonly channels = new Map<number, Channel>();
  private readonly watchdog = setInterval(() => this.reconnect(), RECONNECT_MS);
  private peer: Peer;
  /** Registrations that have been replaced, kept while any of their channels is open. */
  private retired: Peer[] = [];
  private foundAtMs = Date.now();

  constructor(
    private server: Server,
    private readonly room: string,
    private readonly ports: PeerPorts,
  ) {
    this.peer = this.register();
  }

  get address(): string | null {
    return this.peer.open ? this.peer.id : null;
  }

  dial(address: string): void {
    if (!this.peer.open) return;
    this.adopt(this.peer.connect(address, { serialization: 'raw', reliable: true }), address);
  }

  channel(pipe: number): Channel | undefined {
    return this.channels.get(pipe);
  }

  close(): void {
    clearInterval(this.watchdog);
    // Closing a channel sends what is waiting in it first. Destroying its peer does not.
    for (const channel of this.channels.values()) channel.finish();
    for (const peer of [this.peer, ...this.retired]) {
      peer.disconnect();
      setTimeout(() => peer.destroy(), LINGER_MS);
    }
  }

  /**
   * Registers afresh, under a new id. peerjs's own `reconnect` reuses the old one, and is never told
   * that it has worked if the server still holds the socket that died.
   */
  renew(): void {
    this.retired.push(this.peer);
    this.peer.disconnect();
    this.peer = this.register();
  }

  private register(): Peer {
    const { hostname, port, pathname, protocol } = roomUrl(this.server, this.room);
    const secure = protocol === 'https:';
    // Any of these that is left out means a public host.
    const options: PeerJSOption = {
      host: hostname,
      port: Number(port || (secure ? 443 : 80)),
      path: pathname,
      secure,
      config: { iceServers: this.server.iceServers },
    };
    // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- peerjs types its plain options as a class that it does not export.
    const peer = new Peer(bytesToHex(randomBytes(16)), options);
    peer.on('open', this.ports.onAddressChange);
    peer.on('disconnected', this.ports.onAddressChange);
    peer.on('call', (call) => call.close());
    peer.on('connection', (connection) => {
      // The dialler picks the serialization, and the others reassemble messages without bound.
      if (connection.serialization === 'raw') this.adopt(connection, null);
      else connection.close();
    });
    return peer;
  }

  private reconnect(): void {
    if (this.peer.disconnected) this.renew();
    if (this.peer.open && Date.now() - this.foundAtMs > CREDENTIALS_MS) this.renewCredentials();
    const inUse = new Set([...this.channels.values()].map(({ peer }) => peer));
    for (const peer of this.retired) if (!inUse.has(peer)) peer.destroy();
    this.retired = this.retired.filter((peer) => !peer.destroyed);
  }

  private renewCredentials(): void {
    const wasFoundAtMs = this.foundAtMs;
    this.foundAtMs = Date.now();
    findServer().then(
      (server) => {
        this.server = server;
        this.peer.options.config = { iceServers: server.iceServers };
      },
      () => (this.foundAtMs = wasFoundAtMs),
    );
  }

  private adopt(connection: DataConnection, dialled: string | null): void {
    const pipe = this.ports.newPipe();
    const timeout = setTimeout(() => connection.close(), CONNECT_TIMEOUT_MS);
    connection.on('open', () => {
      clearTimeout(timeout);
      if (this.channels.has(pipe)) return;
      const channel = new Channel(connection);
      this.channels.set(pipe, channel);
      this.ports.emit({ kind: 'opened', pipe, route: 'direct', dialled });
      // It is only for the connection panel, and a channel that has closed has nothing to show.
      channel.usesTurn().then(
        (does) => does && this.ports.emit({ kind: 'usesTurn', pipe }),
        () => undefined,
      );
    });
    connection.on('data', (data) => {
      if (data instanceof ArrayBuffer)
        this.ports.emit({ kind: 'frame', pipe, frame: new Uint8Array(data) });
      else connection.close();
    });
    connection.on('close', () => {
      this.channels.delete(pipe);
      this.ports.emit({ kind: 'closed', pipe });
    });
  }
}
