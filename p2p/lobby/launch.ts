import { bytesToHex } from '@noble/hashes/utils.js';
import type { Device } from '../device.ts';
import { signGenesis, type Genesis } from '../log/genesis.ts';
import type { Mode } from '../log/mode.ts';
import { termsOf, type Lobby } from './lobby.ts';

const SEED_BYTES = 8;

/** The genesis of the game that a lobby has agreed on. The seed is drawn only now. */
export function genesisFor(
  { identity, membership, randomBytes }: Device,
  lobby: Lobby,
  mode: Mode = { kind: 'live', pace: lobby.settings.pace },
): Genesis {
  const seed = bytesToHex(randomBytes(SEED_BYTES));
  return signGenesis(identity, { gameId: membership.gameId, seed, mode, ...termsOf(lobby) });
}
