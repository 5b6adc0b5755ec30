import { base64 } from '@scure/base';
import * as v from 'valibot';
import { publicationSchema, type TopicMessage } from '#signal-server/messages.ts';

export { roomPath, SETTINGS_PATH, settingsSchema, type Settings } from '#signal-server/messages.ts';

const RENDEZVOUS_TOPIC = 'rendezvous';

const frameSchema = v.pipe(v.string(), v.parseJson(), publicationSchema);

function frame(message: TopicMessage): string {
  return JSON.stringify(message);
}

export const SUBSCRIPTION = frame({ type: 'subscribe', topics: [RENDEZVOUS_TOPIC] });
export const PING = frame({ type: 'ping' });

export function publication(announcement: Uint8Array): string {
  return frame({ type: 'publish', topic: RENDEZVOUS_TOPIC, data: base64.encode(announcement) });
}

/** The announcement that a frame from the server carries, if it carries one. */
export function announcementIn(received: unknown): Uint8Array | undefined {
  try {
    return base64.decode(v.parse(v.string(), v.parse(frameSchema, received).data));
  } catch {
    return undefined;
  }
}
