import { v7 as uuidV7 } from 'uuid';
import { digest } from './codec.ts';
import type { RandomBytes } from './device.ts';
import { lockFor } from './files/parcel.ts';
import { openTable } from './founding.ts';
import { identityOf, type PublicKey } from './identity.ts';
import { ROOM_SECRET_BYTES, type Invite } from './invite.ts';
import { newCode } from './lobby/code.ts';
import { isVacant, seatsOf } from './log/genesis.ts';
import type { Ledger } from './log/ledger.ts';
import { paceOf } from './log/mode.ts';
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

/** Whoever closed the last turn: the log says who that was, and they were there at the end. */
export function rematchFounder({ last, position }: Ledger): PublicKey {
  return last?.record.closer ?? position.genesis.founder;
}

/** Stores a new game with the same keys, seats, teams, settings and passphrase. */
export async function foundRematch(
  old: Ledger,
  store: GameStore,
  randomBytes: RandomBytes,
  membership: Membership,
  passphrase?: string,
): Promise<void> {
  if (await store.read('membership')) return;
  const [{ genesis, table }, { key }] = [old.position, identityOf(membership.secretKey)];
  const { mode } = table;
  const admin = mode.kind === 'live' ? rematchFounder(old) : key;
  if (admin !== key) {
    return store.write(['membership', membership], ['founder', admin]);
  }
  const [{ size, style, rules }, pace] = [genesis.charter, paceOf(mode)];
  const settings = {
    size,
    style,
    pace,
    rules: rules.name,
    tier: rules.initiativeTier,
    together: false,
  };
  const lobby = {
    admin,
    roster: table.roster.filter((player) => mode.kind !== 'live' || !isVacant(player)),
    settings,
    ready: [],
    banned: [],
    code: newCode(randomBytes),
  };
  if (passphrase)
    await store.write(['lock', { passphrase, key: lockFor(membership.gameId, passphrase) }]);
  const own = mode.kind === 'file' ? { ...mode, closer: seatsOf(table.roster, key)[0] } : mode;
  await openTable(store, randomBytes, membership, lobby, own.kind === 'live' ? 'lobby' : own);
}
