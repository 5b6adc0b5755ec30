import { base64 } from '@scure/base';
import * as v from 'valibot';
import { publicationSchema, type TopicMessage } from '#signal-server/messages.ts';

export { roomPath, SETTINGS_PATH, settingsSchema, type Settings } from '#signal-server/messages.ts';

const frameSchema = v.pipe(v.string(), v.parseJson(), publicationSchema);

function frame(message: TopicMessage): string {
  return JSON.stringify(message);
}

export const PING = frame({ type: 'ping' });

export function subscription(topics: string[]): string {
  return frame({ type: 'subscribe', topics });
}

export function publication(topic: string, data: Uint8Array): string {
  return frame({ type: 'publish', topic, data: base64.encode(data) });
}

/** What a frame from the server carries, if it carries anything. */
export function publicationIn(received: unknown): { topic: string; data: Uint8Array } | undefined {
  try {
    const { topic, data } = v.parse(frameSchema, received);
    return { topic, data: base64.decode(v.parse(v.string(), data)) };
  } catch {
    return undefined;
  }
}
