import { equalBytes } from '@noble/ciphers/utils.js';
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { MAX_TURNS } from '#core/rules/ruleset.ts';
import { list } from '#core/schema.ts';
import { isSigned, lineSchema, MAX_LINES, type Line } from '../chat/line.ts';
import { decode, encode } from '../codec.ts';
import { deflate, inflate } from '../deflate.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { genesisSchema, isSound } from '../log/genesis.ts';
import type { Position } from '../log/position.ts';
import { turnRecordSchema } from '../log/record.ts';
import { replay } from '../log/replay.ts';
import { seatsEverHeld } from '../log/table.ts';
import type { OpenReplica } from '../replica.ts';

const MAGIC = utf8ToBytes('ELCITY');
const FILE_VERSION = 1;

/** All that players share of a game. It holds no key, and no order of a turn that is still open. */
const gameFileSchema = v.strictObject({
  genesis: genesisSchema,
  turns: list(turnRecordSchema, 0, MAX_TURNS),
  chat: list(lineSchema, 0, MAX_LINES),
});
export type GameFile = v.InferOutput<typeof gameFileSchema>;

/** Only reads, and so works when the disk is full. */
export async function exportGame({ ledger, transcript }: OpenReplica): Promise<Uint8Array> {
  const { genesis, table } = ledger.position;
  // A newcomer's lines cannot be checked until the log says who they are.
  const chat = transcript.lines.filter(({ key }) => seatsEverHeld(table, key).length > 0);
  return writeGameFile({ genesis, turns: await ledger.closedTurns(), chat });
}

export function writeGameFile(game: GameFile): Uint8Array {
  return concatBytes(MAGIC, Uint8Array.of(FILE_VERSION), deflate(encode(game)));
}

/** Checks every signature and plays every turn. Throws a sentence for the player if any fails. */
export function verifyGameFile(bytes: Uint8Array): Position {
  const { genesis, turns, chat } = readGameFile(bytes);
  if (!isSound(genesis)) throw new Error('The game’s setup is not the one that was signed.');
  const position = replay(genesis, turns);
  const isGenuine = (line: Line): boolean =>
    seatsEverHeld(position.table, line.key).length > 0 && isSigned(genesis.charter.gameId, line);
  if (!chat.every(isGenuine)) {
    throw new Error('A line of the game’s chat is not the one that was signed.');
  }
  return position;
}

function readGameFile(bytes: Uint8Array): GameFile {
  const version = bytes.at(MAGIC.length);
  if (version === undefined || !equalBytes(bytes.subarray(0, MAGIC.length), MAGIC)) {
    throw new Error('That is not an Every Last City game.');
  }
  if (version !== FILE_VERSION) {
    throw new Error(`That file is in format ${version}, and this version reads ${FILE_VERSION}.`);
  }
  const damaged = 'That file is cut short or damaged.';
  let content: Uint8Array;
  try {
    content = inflate(bytes.subarray(MAGIC.length + 1), MAX_FILE_BYTES);
  } catch (cause) {
    throw new Error(damaged, { cause });
  }
  const game = decode(gameFileSchema, content);
  if (!game) throw new Error(damaged);
  return game;
}
