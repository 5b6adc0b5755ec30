import { readFile, stat } from 'node:fs/promises';
import { Command } from 'commander';
import { hashState } from '#core/hash.ts';
import { verifyGameFile } from '#p2p/files/game-file.ts';
import { MAX_FILE_BYTES } from '#p2p/limits.ts';

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check every signature and turn of an exported game')
    .argument('<file>', 'the game')
    .option('--json', 'print the result as one JSON object')
    .action(verify);
}

async function verify(file: string, { json }: { json?: boolean }): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`There is no file "${file}".`);
  if (found.size > MAX_FILE_BYTES) throw new Error('That file is too large to be a game.');
  const { genesis, state } = verifyGameFile(await readFile(file));
  const [{ gameId }, turns, turnHash] = [genesis.charter, state.turn - 1, hashState(state)];
  console.log(
    json
      ? JSON.stringify({ gameId, turns, turnHash })
      : `Game ${gameId} is sound through turn ${turns} (${turnHash}).`,
  );
}
