import { equalBytes } from '@noble/ciphers/utils.js';
import { v7 as uuidV7 } from 'uuid';
import type { RandomBytes } from './device.ts';
import { identityOf, SECRET_KEY_BYTES } from './identity.ts';
import { ROOM_SECRET_BYTES, type Invite } from './invite.ts';
import { newCode } from './lobby/code.ts';
import { genesisFor } from './lobby/launch.ts';
import { newLobby, type Lobby, type Table } from './lobby/lobby.ts';
import { Ledger } from './log/ledger.ts';
import { tidyText } from './names.ts';
import type { GameStore, Membership } from './store.ts';

export interface NewGame extends Table {
  /** An online game starts in its lobby. Any other has nobody to wait for, and starts at turn 1. */
  readonly online: boolean;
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
  { online, ...table }: NewGame,
): Promise<void> {
  const membership = newMembership(randomBytes, invite, table.name, online);
  const settings = online ? table.settings : { ...table.settings, pace: 'none' as const };
  const lobby = newLobby(
    identityOf(membership.secretKey).key,
    { ...table, settings },
    newCode(randomBytes),
  );
  await openTable(store, randomBytes, membership, lobby);
}

export async function openTable(
  store: GameStore,
  randomBytes: RandomBytes,
  membership: Membership,
  lobby: Lobby,
): Promise<void> {
  const identity = identityOf(membership.secretKey);
  if (!membership.online) {
    await Ledger.begin(store, genesisFor({ membership, identity, store, randomBytes }, lobby));
  }
  await store.write(['membership', membership], ['founder', identity.key], ['lobby', lobby]);
}

/** Stores what a session needs to find someone else's game, unless that would replace a key in use. */
export async function acceptInvite(
  store: GameStore,
  randomBytes: RandomBytes,
  invite: Invite,
  name: string,
): Promise<void> {
  const old = await store.read('membership');
  const isSameInvite = old && equalBytes(old.roomSecret, invite.roomSecret);
  if (isSameInvite || (await store.read('founder'))) return;
  await store.write(['membership', newMembership(randomBytes, invite, name, true)]);
}

function newMembership(
  randomBytes: RandomBytes,
  invite: Invite,
  name: string,
  online: boolean,
): Membership {
  return { ...invite, secretKey: randomBytes(SECRET_KEY_BYTES), name: tidyText(name), online };
}
