import { createHmac } from 'node:crypto';
import type { Settings } from './messages.ts';

/** The app asks again well before this. */
export const CREDENTIAL_SECONDS = 3600;

export interface IceOptions {
  readonly stun?: readonly string[];
  readonly turn?: readonly string[];
  /** Shared with the TURN server, as coturn's `static-auth-secret`. It never leaves this one. */
  readonly turnSecret?: string;
}

export function iceServersFor(
  { stun = [], turn = [], turnSecret = '' }: IceOptions,
  nowMs: number,
): Settings['iceServers'] {
  const username = String(Math.floor(nowMs / 1000) + CREDENTIAL_SECONDS);
  const credential = createHmac('sha1', turnSecret).update(username).digest('base64');
  return [
    ...stun.map((urls) => ({ urls })),
    ...turn.map((urls) => ({ urls, username, credential })),
  ];
}
