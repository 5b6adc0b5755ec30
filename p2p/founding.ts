import { v7 as uuidV7 } from 'uuid';
import type { BotLevel } from '#core/bot/levels.ts';
import type { MapSize } from '#core/rules/ruleset.ts';
import type { RandomBytes } from './device.ts';
import { identityOf, SECRET_KEY_BYTES } from './identity.ts';
import { ROOM_SECRET_BYTES, type Invite } from './invite.ts';
import { genesisFor } from './lobby/launch.ts';
import { newLobby } from './lobby/lobby.ts';
import { Ledger } from './log/ledger.ts';
import { tidyName } from './names.ts';
import type { GameStore, Membership } from './store.ts';

export interface NewGame {
  readonly name: string;
  /** An online game starts in its lobby. Any other has nobody to wait for, and starts at turn 1. */
  readonly online: boolean;
  readonly bots: readonly BotLevel[];
  readonly size: MapSize | null;
}

export function newInvite(nowMs: number, randomBytes: RandomBytes): Invite {
  const gameId = uuidV7({ msecs: nowMs, random: randomBytes(16) });
  return { gameId, roomSecret: randomBytes(ROOM_SECRET_BYTES) };
}

/** Stores a new game, with this device as its host, ready for a session to open. */
export async function foundGame(
  store: GameStore,
  randomBytes: RandomBytes,
  invite: Invite,
  { name, online, bots, size }: NewGame,
): Promise<void> {
  const membership = newMembership(randomBytes, invite, name, online);
  const identity = identityOf(membership.secretKey);
  const lobby = newLobby(identity.key, name, bots, size);
  if (!online) {
    await Ledger.begin(store, genesisFor({ membership, identity, store, randomBytes }, lobby));
  }
  await store.write(['membership', membership], ['host', identity.key], ['lobby', lobby]);
}

/** Stores what a session needs to find someone else's game, unless this device has found it before. */
export async function acceptInvite(
  store: GameStore,
  randomBytes: RandomBytes,
  invite: Invite,
  name: string,
): Promise<void> {
  if (await store.read('host')) return;
  await store.write(['membership', newMembership(randomBytes, invite, name, true)]);
}

function newMembership(
  randomBytes: RandomBytes,
  invite: Invite,
  name: string,
  online: boolean,
): Membership {
  return { ...invite, secretKey: randomBytes(SECRET_KEY_BYTES), name: tidyName(name), online };
}
