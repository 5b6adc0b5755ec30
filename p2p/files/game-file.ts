import * as v from 'valibot';
import { list } from '#core/schema.ts';
import { isSigned, type Line } from '../chat/line.ts';
import { bytesSchema, digest } from '../codec.ts';
import type { Device } from '../device.ts';
import { isSignedBy, publicKeySchema, signatureSchema, type PublicKey } from '../identity.ts';
import { ROOM_SECRET_BYTES } from '../invite.ts';
import { MAX_ROUNDS } from '../limits.ts';
import { genesisSchema, isSound } from '../log/genesis.ts';
import type { Position } from '../log/position.ts';
import { recordSchema } from '../log/record.ts';
import { replay, UnsoundRecord, type Played } from '../log/replay.ts';
import { isSealSigned, sealSchema } from '../log/seal.ts';
import { papersOf, papersSchema } from '../post/papers.ts';
import type { OpenReplica } from '../replica.ts';
import { FileError } from './faults.ts';
import { unwrap, wrap, type Parcel } from './parcel.ts';

/**
 * All that players share of a game: a save, a replay and a turn bundle are the same thing. It holds no
 * seat's key, and no order of a turn that is still open.
 */
const gameSchema = v.strictObject({
  genesis: genesisSchema,
  records: list(recordSchema, 0, MAX_ROUNDS),
  papers: papersSchema,
  seal: v.nullable(sealSchema),
  /** Until it is over, so that whoever has the game can find the others online and ask for a seat. */
  roomSecret: v.nullable(bytesSchema(ROOM_SECRET_BYTES)),
});
export type GameFile = v.InferOutput<typeof gameSchema>;

/** Anyone can sign a file, so who did says how far to trust what the log itself does not bear out. */
export interface Consignment {
  readonly game: GameFile;
  readonly sender: PublicKey;
}

const signedSchema = v.strictObject({
  game: gameSchema,
  sender: publicKeySchema,
  signature: signatureSchema,
});

/** Only reads, and so works when the disk is full. */
export async function exportGame(device: Device, replica: OpenReplica): Promise<Uint8Array> {
  const { ledger, post } = replica;
  const { genesis, state } = ledger.position;
  const game = {
    genesis,
    records: await ledger.records(),
    papers: papersOf(replica),
    seal: post.seal ?? null,
    roomSecret: state.outcome ? null : device.membership.roomSecret,
  };
  return writeGameFile(device, game, post.saved.lock?.key);
}

export function writeGameFile(
  device: Omit<Device, 'store'>,
  game: GameFile,
  lock?: Uint8Array,
): Uint8Array {
  const { key: sender } = device.identity;
  const signature = device.identity.sign(digest('game', game));
  return wrap(device, 'game', { game, sender, signature }, lock);
}

/** Checks every signature but those of the log. */
export function readGameFile(parcel: Parcel, lock?: Uint8Array): Consignment {
  const { game, sender, signature } = unwrap(signedSchema, parcel, lock);
  const { genesis, seal } = game;
  if (
    genesis.charter.gameId !== parcel.gameId ||
    !isSignedBy(sender, digest('game', game), signature)
  )
    throw new FileError('forged');
  if (!isSound(genesis))
    throw new FileError('forged', 'The game’s setup is not the one that was signed.');
  if (seal && !isSealSigned(seal)) throw new FileError('tampered');
  return { game, sender };
}

/** Told how much of a log has been checked, from 0 to 1. */
export type OnProgress = (share: number) => void;

/** Checks every record and plays every turn, but for those before a position that is already trusted. */
export function playGameFile(
  { genesis, records }: GameFile,
  onProgress?: OnProgress,
  visit?: (played: Played) => void,
  from?: Position,
): Position {
  const onPlayed = (played: Played): void => {
    visit?.(played);
    onProgress?.(played.record.round / records.length);
  };
  try {
    return replay(genesis, records, onPlayed, from);
  } catch (error) {
    if (!(error instanceof UnsoundRecord)) throw error;
    if (error.fault !== 'brokenSeal') throw new FileError('unsound', error.message);
    throw new FileError('tampered', `Warning: that has been tampered with. ${error.message}`);
  }
}

/** `known` is how many of each writer's lines need no checking. */
export function checkChat(
  { genesis, papers }: GameFile,
  known?: ReadonlyMap<PublicKey, number>,
): void {
  const counts = new Map<PublicKey, number>();
  const isGenuine = (line: Line): boolean => {
    const { key, index } = line;
    if (index !== (counts.get(key) ?? 0)) return false;
    counts.set(key, index + 1);
    return index < (known?.get(key) ?? 0) || isSigned(genesis.charter.gameId, line);
  };
  if (!papers.chat.every(isGenuine))
    throw new FileError('forged', 'A line of the game’s chat is not the one that was signed.');
}

export function verifyGame(parcel: Parcel, lock?: Uint8Array, onProgress?: OnProgress): Position {
  if (parcel.kind !== 'game')
    throw new FileError('noGame', 'That is a player’s orders, which only their game can check.');
  const { game } = readGameFile(parcel, lock);
  checkChat(game);
  return playGameFile(game, onProgress);
}
