import type { Client } from './client.ts';
import { MAX_TOPICS_PER_SOCKET, topicMessageSchema } from './messages.ts';

/** Passes messages, unread, between the sockets of a room. It keeps nothing once they have gone. */
export class Topics {
  private readonly subscribers = new Map<string, Set<Client>>();

  serve(client: Client, room: string): void {
    const subscribed = new Set<string>();
    const scoped = (topic: string): string => `${room}/${topic}`;
    client.onClose(() => subscribed.forEach((topic) => this.leave(topic, client)));
    client.onMessage(topicMessageSchema, (message, data) => {
      switch (message.type) {
        case 'ping':
          return client.send(JSON.stringify({ type: 'pong' }));
        case 'publish':
          for (const other of this.subscribers.get(scoped(message.topic)) ?? [])
            if (other !== client) other.send(data);
          return;
        case 'subscribe':
          for (const topic of message.topics.map(scoped)) {
            subscribed.add(topic);
            this.subscribers.set(topic, (this.subscribers.get(topic) ?? new Set()).add(client));
          }
          if (subscribed.size > MAX_TOPICS_PER_SOCKET) client.reject('Too many topics.');
          return;
        case 'unsubscribe':
          for (const topic of message.topics.map(scoped)) {
            subscribed.delete(topic);
            this.leave(topic, client);
          }
      }
    });
  }

  private leave(topic: string, client: Client): void {
    const clients = this.subscribers.get(topic);
    clients?.delete(client);
    if (clients?.size === 0) this.subscribers.delete(topic);
  }
}
