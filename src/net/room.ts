import type { NetworkCommand, NetworkEvent } from '#p2p/link/network.ts';
import { Peers } from './peers.ts';
import { topicsUrl, type Server } from './settings.ts';
import { TopicSocket } from './topic-socket.ts';

/** The network as the worker sees it: announcements through the server, and pipes to peers. */
export class Room {
  private readonly peers: Peers;
  private readonly topics: TopicSocket;

  constructor(server: Server, room: string, emit: (event: NetworkEvent) => void) {
    const reportAddress = (): void =>
      emit({ kind: 'address', address: this.topics.connected ? this.peers.address : null });
    this.peers = new Peers(server, room, emit, reportAddress);
    let wasConnected = false;
    const onTopicsChange = (): void => {
      // Only the topics' socket is pinged. When it has died, the other is taken to have died too.
      if (this.topics.connected && wasConnected) this.peers.renew();
      wasConnected ||= this.topics.connected;
      reportAddress();
    };
    this.topics = new TopicSocket(
      topicsUrl(server, room),
      (data) => emit({ kind: 'announced', data }),
      onTopicsChange,
    );
  }

  carryOut(command: NetworkCommand): void {
    switch (command.kind) {
      case 'announce':
        return this.topics.announce(command.data);
      case 'dial':
        return this.peers.dial(command.address);
      case 'send':
        return this.peers.channel(command.pipe)?.send(command.frame);
      case 'hangUp':
        return this.peers.channel(command.pipe)?.close();
    }
  }

  close(): void {
    this.topics.close();
    this.peers.close();
  }
}
