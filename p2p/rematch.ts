import { v7 as uuidV7 } from 'uuid';
import { digest } from './codec.ts';
import type { RandomBytes } from './device.ts';
import { openTable } from './founding.ts';
import { ROOM_SECRET_BYTES, type Invite } from './invite.ts';
import type { GameStore, Membership } from './store.ts';

/**
 * Where a game's rematch is played. Every player works out the same invite from the old one, so
 * nobody needs a new link, and it does not matter who goes there first.
 */
export function rematchInvite({ gameId, roomSecret }: Invite): Invite {
  const drawn = digest('rematch', gameId, roomSecret);
  const foundedAtMs = parseInt(gameId.replace('-', '').slice(0, 12), 16);
  return {
    gameId: uuidV7({ msecs: foundedAtMs, random: drawn.slice(ROOM_SECRET_BYTES) }),
    roomSecret: drawn.slice(0, ROOM_SECRET_BYTES),
  };
}

/** Stores a new game with the same keys, and so the same host, seats, teams and settings. */
export async function foundRematch(
  old: GameStore,
  store: GameStore,
  randomBytes: RandomBytes,
  membership: Membership,
): Promise<void> {
  if (await store.read('membership')) return;
  const [host, lobby] = [await old.read('host'), await old.read('lobby')];
  if (lobby) await openTable(store, randomBytes, membership, { ...lobby, ready: [] });
  else if (host) await store.write(['membership', membership], ['host', host]);
}
