import { bytesToHex } from '@noble/hashes/utils.js';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import type { Device } from '../device.ts';
import { signGenesis, type Genesis } from '../log/genesis.ts';
import { mapSize, type Lobby } from './lobby.ts';

const SEED_BYTES = 8;

/** The genesis of the game that a lobby has agreed on. The seed is drawn only now. */
export function genesisFor({ identity, membership, randomBytes }: Device, lobby: Lobby): Genesis {
  return signGenesis(identity, {
    gameId: membership.gameId,
    rules: STANDARD_RULES,
    seed: bytesToHex(randomBytes(SEED_BYTES)),
    size: mapSize(lobby),
    roster: lobby.roster,
  });
}
