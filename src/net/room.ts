import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import type { NetworkCommand, NetworkEvent } from '#p2p/link/network.ts';
import { Relay } from '#p2p/link/relay.ts';
import { Peers } from './peers.ts';
import { topicsUrl, type Server } from './settings.ts';
import { TopicSocket } from './topic-socket.ts';

const RENDEZVOUS = 'rendezvous';

const mailboxOf = (address: string): string => `to/${address}`;

/** The network as the worker sees it: announcements through the server, and pipes by either route. */
export class Room {
  private readonly relay: Relay;
  private readonly topics: TopicSocket;
  /** Some browsers have WebRTC switched off, and those have only the relay. */
  private readonly peers: Peers | undefined;

  constructor(server: Server, room: string, emit: (event: NetworkEvent) => void) {
    let pipes = 0;
    const newPipe = (): number => ++pipes;
    const post = (to: string, letter: Uint8Array): void =>
      this.topics.publish(mailboxOf(to), letter);
    const relay = (this.relay = new Relay(bytesToHex(randomBytes(16)), { post, emit, newPipe }));
    const reportAddress = (): void => {
      const address = { relay: relay.address, direct: this.peers?.address ?? null };
      emit({ kind: 'address', address: this.topics.connected ? address : null });
    };
    if ('RTCPeerConnection' in window)
      this.peers = new Peers(server, room, { emit, newPipe, onAddressChange: reportAddress });

    let wasConnected = false;
    const onChange = (): void => {
      // Only the topics' socket is pinged. When it has died, the other is taken to have died too.
      if (this.topics.connected && wasConnected) this.peers?.renew();
      wasConnected ||= this.topics.connected;
      if (!this.topics.connected) relay.hangUpAll();
      reportAddress();
    };
    const listeners = {
      [RENDEZVOUS]: (data: Uint8Array) => emit({ kind: 'announced', data }),
      [mailboxOf(relay.address)]: (letter: Uint8Array) => relay.receive(letter),
    };
    this.topics = new TopicSocket(topicsUrl(server, room), listeners, onChange);
  }

  carryOut(command: NetworkCommand): void {
    const { peers, relay, topics } = this;
    switch (command.kind) {
      case 'announce':
        // Whoever is looking for someone wants to know soon if it is the socket that has gone.
        topics.check();
        return topics.publish(RENDEZVOUS, command.data);
      case 'dial':
        return (command.route === 'relay' ? relay : peers)?.dial(command.to);
      case 'send':
        peers?.channel(command.pipe)?.send(command.frame);
        return relay.send(command.pipe, command.frame);
      case 'hangUp':
        peers?.channel(command.pipe)?.close();
        return relay.hangUp(command.pipe);
    }
  }

  close(): void {
    this.relay.hangUpAll();
    this.topics.close();
    this.peers?.close();
  }
}
