import { equalBytes } from '@noble/ciphers/utils.js';
import { v7 as uuidV7 } from 'uuid';
import type { RandomBytes } from './device.ts';
import { identityOf, NOBODY, SECRET_KEY_BYTES } from './identity.ts';
import { ROOM_SECRET_BYTES, type Invite } from './invite.ts';
import { newCode } from './lobby/code.ts';
import { genesisFor } from './lobby/launch.ts';
import { newLobby, type Lobby, type Party } from './lobby/lobby.ts';
import { Ledger } from './log/ledger.ts';
import type { Mode } from './log/mode.ts';
import { tidyText } from './names.ts';
import type { GameStore, Membership } from './store.ts';

type OfflineMode = Exclude<Mode, { kind: 'live' }>;

export interface NewGame extends Party {
  /** A live game starts in its lobby. Any other has nobody to wait for, and starts at turn 1. */
  readonly mode: OfflineMode | 'lobby';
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
  { mode, ...party }: NewGame,
): Promise<void> {
  const membership = newMembership(randomBytes, invite, party.name);
  const lobby = newLobby(identityOf(membership.secretKey).key, party, newCode(randomBytes));
  await openTable(store, randomBytes, membership, lobby, mode);
}

/** By file, every seat but the closer’s is left for its player to sign in to. */
export async function openTable(
  store: GameStore,
  randomBytes: RandomBytes,
  membership: Membership,
  lobby: Lobby,
  mode: NewGame['mode'],
): Promise<void> {
  const identity = identityOf(membership.secretKey);
  if (mode !== 'lobby') {
    const roster = lobby.roster.map((player, seat) => {
      if (player.kind === 'bot') return player;
      return {
        ...player,
        key: mode.kind === 'local' || seat === mode.closer ? identity.key : NOBODY,
      };
    });
    const device = { membership, identity, store, randomBytes };
    await Ledger.begin(store, genesisFor(device, { ...lobby, roster }, mode));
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
  await store.write(['membership', newMembership(randomBytes, invite, name)]);
}

export function newMembership(randomBytes: RandomBytes, invite: Invite, name: string): Membership {
  return { ...invite, secretKey: randomBytes(SECRET_KEY_BYTES), name: tidyText(name) };
}
