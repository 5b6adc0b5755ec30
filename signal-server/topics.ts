import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { MAX_TOPICS_PER_SOCKET, topicMessageSchema } from './messages.ts';
import { POLICY_VIOLATION } from './sockets.ts';

const frameSchema = v.pipe(v.string(), v.parseJson(), topicMessageSchema);

/** A subscriber that lets this much pile up unread is not listening. */
const MAX_BACKLOG_BYTES = 1024 * 1024;

/** Passes messages, unread, between the sockets of a room. It keeps nothing once they have gone. */
export class Topics {
  private readonly subscribers = new Map<string, Set<WebSocket>>();

  serve(socket: WebSocket, room: string): void {
    const subscribed = new Set<string>();
    const scoped = (topic: string): string => `${room}/${topic}`;
    socket.on('close', () => subscribed.forEach((topic) => this.leave(topic, socket)));
    socket.on('message', (data: Buffer) => {
      const { success, output: message } = v.safeParse(frameSchema, data.toString());
      if (!success) return socket.close(POLICY_VIOLATION, 'Malformed message.');
      switch (message.type) {
        case 'ping':
          return socket.send(JSON.stringify({ type: 'pong' }));
        case 'publish':
          return this.publish(scoped(message.topic), data, socket);
        case 'subscribe':
          for (const topic of message.topics.map(scoped)) {
            subscribed.add(topic);
            this.subscribers.set(topic, (this.subscribers.get(topic) ?? new Set()).add(socket));
          }
          if (subscribed.size <= MAX_TOPICS_PER_SOCKET) return;
          return socket.close(POLICY_VIOLATION, 'Too many topics.');
        case 'unsubscribe':
          for (const topic of message.topics.map(scoped)) {
            subscribed.delete(topic);
            this.leave(topic, socket);
          }
      }
    });
  }

  private publish(topic: string, data: Buffer, sender: WebSocket): void {
    for (const socket of this.subscribers.get(topic) ?? []) {
      if (socket.bufferedAmount > MAX_BACKLOG_BYTES) socket.terminate();
      else if (socket !== sender) socket.send(data, { binary: false });
    }
  }

  private leave(topic: string, socket: WebSocket): void {
    const sockets = this.subscribers.get(topic);
    sockets?.delete(socket);
    if (sockets?.size === 0) this.subscribers.delete(topic);
  }
}
