import { equalBytes } from '@noble/ciphers/utils.js';
import type { Device, RandomBytes } from '../device.ts';
import { newMembership } from '../founding.ts';
import { identityOf } from '../identity.ts';
import { ROOM_SECRET_BYTES } from '../invite.ts';
import { isSeated, isVacant } from '../log/genesis.ts';
import type { Mode } from '../log/mode.ts';
import type { Decree } from '../log/petition.ts';
import { Replica, type OpenReplica } from '../replica.ts';
import type { GameStore } from '../store.ts';
import { FileError } from './faults.ts';
import { readGameFile, type OnProgress } from './game-file.ts';
import { importGame, type Choice, type GameOutcome } from './import-game.ts';
import { importPacket, type PacketOutcome } from './import-packet.ts';
import { readPacket } from './packet.ts';
import { lockFor, type Parcel } from './parcel.ts';

export interface Answers {
  /** For a game that is new to this device. */
  readonly name: string;
  readonly passphrase?: string;
  readonly choice?: Choice;
}

/** What an import did, and how its game now stands on this device. */
export interface Receipt {
  readonly outcome: GameOutcome | PacketOutcome;
  readonly gameId: string;
  readonly names: readonly string[];
  readonly turn: number;
  readonly over: boolean;
  readonly mode: Mode;
  readonly people: number;
  readonly hasSeat: boolean;
  readonly hasVacancy: boolean;
  /** What this device has gone on to carry out, now that it has heard. */
  readonly decreed?: Decree;
}

/**
 * Takes a parcel into its game's store, which no session may have open. It throws a FileError before
 * it has written anything.
 */
export async function importParcel(
  store: GameStore,
  randomBytes: RandomBytes,
  parcel: Parcel,
  { name, passphrase, choice }: Answers,
  onProgress?: OnProgress,
): Promise<Receipt> {
  const { gameId } = parcel;
  const held = await store.read('membership');
  const lock = passphrase ? lockFor(gameId, passphrase) : (await store.read('lock'))?.key;
  const sent = parcel.kind === 'game' ? readGameFile(parcel, lock) : undefined;
  const roomSecret = sent?.game.roomSecret ?? held?.roomSecret ?? randomBytes(ROOM_SECRET_BYTES);

  const membership =
    held && (await store.read('founder'))
      ? held
      : { ...(held ?? newMembership(randomBytes, { gameId, roomSecret }, name)), roomSecret };
  const device = { membership, identity: identityOf(membership.secretKey), store, randomBytes };

  const { outcome, replica } = sent
    ? await importGame(device, sent, choice, onProgress)
    : await takePacket(device, parcel, lock);
  if (passphrase && lock && parcel.isLocked)
    await replica.post.keep('lock', { passphrase, key: lock });
  // A device that has played has the right secret, and no file may lead it elsewhere.
  const isGuessing =
    replica.seatsEverHeld(device.identity.key).length === 0 &&
    !replica.isMember(device.identity.key);
  if (
    isGuessing &&
    sent &&
    replica.isMember(sent.sender) &&
    !equalBytes(roomSecret, membership.roomSecret)
  )
    await store.write(['membership', { ...membership, roomSecret }]);
  const { roster, ledger, mode } = replica;
  return {
    outcome,
    gameId,
    names: roster.map((player) => player.name),
    turn: ledger.turn,
    over: ledger.position.state.outcome !== null,
    mode,
    people: roster.filter(({ kind }) => kind === 'human').length,
    hasSeat: isSeated(roster, device.identity.key),
    hasVacancy: roster.some(isVacant),
  };
}

async function takePacket(
  device: Device,
  parcel: Parcel,
  lock: Uint8Array | undefined,
): Promise<{ outcome: PacketOutcome; replica: OpenReplica }> {
  const replica = (await Replica.open(device)).opened;
  if (!replica) throw new FileError('noGame');
  return { outcome: await importPacket(device, replica, readPacket(parcel, lock)), replica };
}
