import * as v from 'valibot';
import { roomPath, SETTINGS_PATH, settingsSchema, type Settings } from '#p2p/link/signalling.ts';

const TIMEOUT_MS = 5000;

/** What a static host has in place of the server's settings: the address of a server. */
const signpostSchema = v.object({ server: v.pipe(v.string(), v.url()) });

/** The signalling server, and what it says of itself. */
export interface Server extends Settings {
  readonly url: string;
}

/** Asks where the page came from, and follows any signpost there. Rejects if there is no server. */
export async function findServer(): Promise<Server> {
  const here = new URL('.', location.href).href;
  const found = await fetchSettings(here);
  if (!v.is(signpostSchema, found)) return { ...v.parse(settingsSchema, found), url: here };
  const url = found.server.replace(/\/?$/, '/');
  // Friends are sent to this page, and not to the server's copy of it.
  return { ...v.parse(settingsSchema, await fetchSettings(url)), shareUrl: null, url };
}

async function fetchSettings(folder: string): Promise<unknown> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return (await fetch(new URL(SETTINGS_PATH, folder), { signal, cache: 'no-cache' })).json();
}

export function roomUrl({ url }: Server, room: string): URL {
  return new URL(roomPath(room), url);
}

export function topicsUrl(server: Server, room: string): string {
  return new URL('topics', roomUrl(server, room)).href.replace(/^http/, 'ws');
}
