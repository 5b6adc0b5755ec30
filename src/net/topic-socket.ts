import ReconnectingWebSocket from 'partysocket/ws';
import { announcementIn, PING, publication, SUBSCRIPTION } from '#p2p/link/signalling.ts';

/** A socket that a change of network has cut can look open for minutes, so it is asked to answer. */
const PING_MS = 10_000;
const RECONNECTION = { minReconnectionDelay: 500, maxReconnectionDelay: 2000 };

/** Announcements to and from a room, through the signalling server. */
export class TopicSocket {
  private readonly socket: ReconnectingWebSocket;
  private readonly pinger = setInterval(() => this.ping(), PING_MS);
  private answered = true;

  constructor(url: string, onHeard: (data: Uint8Array) => void, onChange: () => void) {
    this.socket = new ReconnectingWebSocket(url, [], RECONNECTION);
    this.socket.onopen = () => {
      this.answered = true;
      this.socket.send(SUBSCRIPTION);
      onChange();
    };
    this.socket.onclose = onChange;
    this.socket.onmessage = ({ data }) => {
      this.answered = true;
      const announcement = announcementIn(data);
      if (announcement) onHeard(announcement);
    };
  }

  get connected(): boolean {
    return this.socket.readyState === WebSocket.OPEN;
  }

  announce(data: Uint8Array): void {
    if (this.connected) this.socket.send(publication(data));
  }

  close(): void {
    clearInterval(this.pinger);
    this.socket.close();
  }

  private ping(): void {
    if (!this.connected) return;
    if (this.answered) this.socket.send(PING);
    else this.socket.reconnect();
    this.answered = false;
  }
}
