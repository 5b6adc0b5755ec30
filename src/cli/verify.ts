import { readFile, stat } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { hashState } from '#core/hash.ts';
import { FileError } from '#p2p/files/faults.ts';
import { verifyGame } from '#p2p/files/game-file.ts';
import { lockFor } from '#p2p/files/parcel.ts';
import { findParcels } from '#p2p/files/text.ts';
import { MAX_INPUT_BYTES } from '#p2p/limits.ts';
import { withProgress } from './progress.ts';

interface Flags {
  json?: boolean;
  passphrase?: string;
}

export function verifyCommand(): Command {
  return new Command('verify')
    .description('check every signature and turn of a game file, binary or text')
    .argument('<file>', 'the game')
    .addOption(new Option('--passphrase <text>', 'if the file is locked').env('PASSPHRASE'))
    .option('--json', 'print the result as one JSON object')
    .action(verify);
}

async function verify(file: string, { json, passphrase }: Flags): Promise<void> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(`There is no file "${file}".`);
  if (found.size > MAX_INPUT_BYTES) throw new FileError('tooLarge');
  // In a mail, the first is the newest, and any others are quoted.
  const [first] = findParcels(await readFile(file));
  if (!first.ok) throw first.fault;
  const { gameId, isLocked } = first.value;
  if (isLocked && !passphrase)
    throw new Error('That is locked: give its passphrase with --passphrase.');
  const lock = passphrase ? lockFor(gameId, passphrase) : undefined;
  const { state } = withProgress('Checking', (show) => verifyGame(first.value, lock, show));
  const [turns, turnHash] = [state.turn - 1, hashState(state)];
  console.log(
    json
      ? JSON.stringify({ gameId, turns, turnHash })
      : `Game ${gameId} is sound through turn ${turns} (${turnHash}).`,
  );
}
