import { concatBytes } from '@noble/hashes/utils.js';
import { base64urlnopad } from '@scure/base';
import { parse as parseUuid, stringify as stringifyUuid } from 'uuid';
import { hexDigest } from './codec.ts';

export const ROOM_SECRET_BYTES = 16;
const GAME_ID_BYTES = 16;

/** What an invite link carries, in its fragment, where no server sees it. */
export interface Invite {
  readonly gameId: string;
  readonly roomSecret: Uint8Array;
}

export function formatInvite({ gameId, roomSecret }: Invite): string {
  return base64urlnopad.encode(concatBytes(parseUuid(gameId), roomSecret));
}

/** Reads an invite, ignoring the full stop or bracket that a chat app may have left on its end. */
export function parseInvite(text: string): Invite | undefined {
  const length = Math.ceil(((GAME_ID_BYTES + ROOM_SECRET_BYTES) * 4) / 3);
  if (text.length < length) return undefined;
  try {
    const bytes = base64urlnopad.decode(text.slice(0, length));
    return { gameId: stringifyUuid(bytes), roomSecret: bytes.slice(GAME_ID_BYTES) };
  } catch {
    return undefined;
  }
}

/** The name by which the signalling server knows a room. The secret cannot be had from it. */
export function roomName({ roomSecret }: Pick<Invite, 'roomSecret'>): string {
  return hexDigest('room', roomSecret).slice(0, 32);
}
