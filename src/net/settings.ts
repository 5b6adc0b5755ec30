import * as v from 'valibot';
import { roomPath, SETTINGS_PATH, settingsSchema, type Settings } from '#p2p/link/signalling.ts';

const TIMEOUT_MS = 5000;

/** The signalling server is wherever the page came from. */
const SERVER = new URL('.', location.href);

/** Rejects if the server cannot be reached. */
export async function fetchSettings(): Promise<Settings> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(new URL(SETTINGS_PATH, SERVER), { signal });
  return v.parse(settingsSchema, await response.json());
}

export function roomUrl(room: string): URL {
  return new URL(roomPath(room), SERVER);
}

export function topicsUrl(room: string): string {
  return new URL('topics', roomUrl(room)).href.replace(/^http/, 'ws');
}
