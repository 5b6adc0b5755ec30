import { randomBytes } from '@noble/hashes/utils.js';
import { Door, doorRoom, Knocker, type Caller, type Reply } from '#p2p/door/door.ts';
import { topicsUrl, type Server } from './settings.ts';
import { TopicSocket } from './topic-socket.ts';

const TOPIC = 'door';
const KNOCK_MS = 1500;

export interface OpenDoor {
  answer(key: string, invite: string | null): void;
  close(): void;
}

/** Listens, for a lobby's admin, for people who have been given its code. */
export function openDoor(
  server: Server,
  code: string,
  onChange: (callers: readonly Caller[]) => void,
): OpenDoor {
  const door = new Door(code, randomBytes, (data) => socket.publish(TOPIC, data));
  const hear = (data: Uint8Array): void => {
    door.hear(data);
    onChange(door.callers);
  };
  const socket: TopicSocket = new TopicSocket(
    topicsUrl(server, doorRoom(code)),
    { [TOPIC]: hear },
    () => undefined,
  );
  const sweeper = setInterval(() => {
    door.sweep();
    onChange(door.callers);
  }, 4 * KNOCK_MS);
  return {
    answer: (key, invite) => {
      door.answer(key, invite);
      onChange(door.callers);
    },
    close: () => {
      clearInterval(sweeper);
      socket.close();
    },
  };
}

/** Keeps asking to be let in, until the function that this returns is called. */
export function knock(
  server: Server,
  code: string,
  name: string,
  onReply: (reply: Reply) => void,
): () => void {
  const knocker = new Knocker(code, randomBytes, (data) => socket.publish(TOPIC, data));
  const hear = (data: Uint8Array): void => {
    const reply = knocker.hear(data);
    if (reply) onReply(reply);
  };
  const socket: TopicSocket = new TopicSocket(
    topicsUrl(server, doorRoom(code)),
    { [TOPIC]: hear },
    () => knocker.knock(name),
  );
  const timer = setInterval(() => knocker.knock(name), KNOCK_MS);
  return () => {
    clearInterval(timer);
    socket.close();
  };
}
