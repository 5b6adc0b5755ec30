import * as v from 'valibot';

/** Every socket names its room in its path, so that a proxy can keep a room on one server. */
export const ROOM_SOCKET_PATH = /^\/rooms\/([0-9a-f]{32})\/(topics|peerjs)(?:\?|$)/;

export function roomPath(room: string): string {
  return `rooms/${room}/`;
}

export const SETTINGS_PATH = 'settings.json';

/** What the server tells the app about itself. */
export const settingsSchema = v.object({
  iceServers: v.array(
    v.object({
      urls: v.string(),
      username: v.optional(v.string()),
      credential: v.optional(v.string()),
    }),
  ),
  /** The address to give to friends, when the page's own would be of no use to them. */
  shareUrl: v.nullable(v.string()),
});
export type Settings = v.InferOutput<typeof settingsSchema>;

export const MAX_TOPICS_PER_SOCKET = 8;

const topic = v.pipe(v.string(), v.maxLength(64));
const topics = v.pipe(v.array(topic), v.maxLength(MAX_TOPICS_PER_SOCKET));

export const publicationSchema = v.object({
  type: v.literal('publish'),
  topic,
  data: v.unknown(),
});

/** Publish and subscribe, in the four messages that y-webrtc speaks. */
export const topicMessageSchema = v.variant('type', [
  v.object({ type: v.literal('subscribe'), topics }),
  v.object({ type: v.literal('unsubscribe'), topics }),
  publicationSchema,
  v.object({ type: v.literal('ping') }),
]);
export type TopicMessage = v.InferOutput<typeof topicMessageSchema>;
