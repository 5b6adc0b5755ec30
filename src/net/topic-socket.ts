import ReconnectingWebSocket from 'partysocket/ws';
import { PING, publication, publicationIn, subscription } from '#p2p/link/signalling.ts';

/** A socket that a change of network has cut can look open for minutes, so it is asked to answer. */
const PING_MS = 10_000;
const ANSWER_MS = 4000;
const RECONNECTION = { minReconnectionDelay: 300, maxReconnectionDelay: 2000 };

/** Publishes to a room's topics and listens to some, through the signalling server. */
export class TopicSocket {
  private readonly socket: ReconnectingWebSocket;
  private readonly pinger = setInterval(() => this.check(), PING_MS);
  private giveUp: ReturnType<typeof setTimeout> | undefined;

  constructor(
    url: string,
    listeners: Record<string, (data: Uint8Array) => void>,
    onChange: () => void,
  ) {
    const byTopic = new Map(Object.entries(listeners));
    this.socket = new ReconnectingWebSocket(url, [], RECONNECTION);
    this.socket.onopen = () => {
      this.socket.send(subscription([...byTopic.keys()]));
      onChange();
    };
    this.socket.onclose = () => {
      this.stopWaiting();
      onChange();
    };
    this.socket.onmessage = ({ data }) => {
      this.stopWaiting();
      const heard = publicationIn(data);
      if (heard) byTopic.get(heard.topic)?.(heard.data);
    };
  }

  get connected(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  publish(topic: string, data: Uint8Array): void {
    if (this.connected) this.socket.send(publication(topic, data));
  }

  /** Connects afresh unless the server soon says something. */
  check(): void {
    if (!this.connected || this.giveUp !== undefined) return;
    this.socket.send(PING);
    this.giveUp = setTimeout(() => this.socket.reconnect(), ANSWER_MS);
  }

  close(): void {
    clearInterval(this.pinger);
    this.stopWaiting();
    this.socket.close();
  }

  private stopWaiting(): void {
    clearTimeout(this.giveUp);
    this.giveUp = undefined;
  }
}
