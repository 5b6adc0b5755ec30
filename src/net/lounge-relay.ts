import { equalBytes } from '@noble/ciphers/utils.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { applyAwarenessUpdate, encodeAwarenessUpdate, type Awareness } from 'y-protocols/awareness';
import { applyUpdate, encodeStateAsUpdate, type Doc } from 'yjs';
import { Assembler, toChunks } from '#p2p/wire/frames.ts';
import { TopicSocket } from './topic-socket.ts';

const TOPIC = 'lounge';
const Kind = { Arrival: 0, Update: 1, Presence: 2 } as const;
const SENDER_BYTES = 8;
const MAX_UPDATE_BYTES = 512 * 1024;

/**
 * Passes the same updates as y-webrtc does through the server, for devices that its mesh cannot
 * reach. Yjs takes an update twice without harm. Returns a function that stops.
 */
export function relayLounge(url: string, doc: Doc, awareness: Awareness): () => void {
  const sender = randomBytes(SENDER_BYTES);
  const send = (kind: number, body: Uint8Array): void => {
    for (const chunk of toChunks(concatBytes(Uint8Array.of(kind), body)))
      socket.publish(TOPIC, concatBytes(sender, chunk));
  };
  const sendPresence = (): void =>
    send(Kind.Presence, encodeAwarenessUpdate(awareness, [doc.clientID]));
  const sendAll = (kind: number): void => {
    send(kind, encodeStateAsUpdate(doc));
    sendPresence();
  };

  // Only a long history takes several chunks. If two of those cross, one is dropped, and the other will do.
  let incoming = { from: new Uint8Array(0), assembler: new Assembler() };
  const hear = (data: Uint8Array): void => {
    const from = data.slice(0, SENDER_BYTES);
    if (!equalBytes(from, incoming.from)) incoming = { from, assembler: new Assembler() };
    try {
      const message = incoming.assembler.add(data.subarray(SENDER_BYTES), MAX_UPDATE_BYTES);
      if (!message) return;
      if (message[0] === Kind.Presence)
        return applyAwarenessUpdate(awareness, message.subarray(1), socket);
      applyUpdate(doc, message.subarray(1), socket);
      if (message[0] === Kind.Arrival) sendAll(Kind.Update);
    } catch {
      incoming.assembler = new Assembler();
    }
  };

  const socket = new TopicSocket(url, { [TOPIC]: hear }, () => sendAll(Kind.Arrival));
  doc.on('update', (update, origin) => origin === null && send(Kind.Update, update));
  awareness.on('update', (_: unknown, origin: unknown) => origin === 'local' && sendPresence());
  return () => socket.close();
}
