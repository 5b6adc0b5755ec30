import { randomBytes } from '@noble/hashes/utils.js';
import { FileError, type FileFault } from '#p2p/files/faults.ts';
import type { OnProgress } from '#p2p/files/game-file.ts';
import { importParcel, type Answers, type Receipt } from '#p2p/files/import.ts';
import type { Parcel } from '#p2p/files/parcel.ts';
import { findParcels } from '#p2p/files/text.ts';
import type { Decree } from '#p2p/log/petition.ts';
import { failed, ok, type Result } from '#p2p/result.ts';
import type { Notice } from '#p2p/status.ts';
import type { GameStore } from '#p2p/store.ts';
import { claimGame, readSaved } from '../store/game-store.ts';
import { openGame } from './open-game.ts';

/** A FileError, in a form that keeps its cause on the way to the page. */
export interface Refusal {
  readonly fault: FileFault;
  readonly message: string;
}

/** Another tab closed a round between the reading of the log and the claim. */
class Overtaken extends Error {}

export function parcelsIn(input: Uint8Array): Result<Parcel, Refusal>[] {
  return findParcels(input).map((found) => (found.ok ? found : refuse(found.fault)));
}

export async function takeIn(
  parcel: Parcel,
  answers: Answers,
  onProgress: OnProgress,
): Promise<Result<Receipt, Refusal>> {
  const { gameId } = parcel;
  // Claimed only when there is something to write, so that a bad file does not disturb another tab.
  let claimed: Promise<GameStore> | undefined;
  let openRound: `round/${number}` | undefined;
  const claim = async (): Promise<GameStore> => {
    const own = await claimGame(gameId);
    if (openRound && (await own.read(openRound))) throw new Overtaken();
    return own;
  };
  const store: GameStore = {
    read: async (key) => {
      const value = await readSaved(gameId, key);
      if (!value && key.startsWith('round/')) openRound = key as typeof openRound;
      return value;
    },
    write: async (...changes) => (await (claimed ??= claim())).write(...changes),
  };
  try {
    const receipt = await importParcel(store, randomBytes, parcel, answers, onProgress);
    return ok({ ...receipt, decreed: claimed && (await bringUpToDate(gameId)) });
  } catch (error) {
    if (error instanceof Overtaken) return takeIn(parcel, answers, onProgress);
    if (error instanceof FileError) return refuse(error);
    throw error;
  }
}

/** Closes a turn that now has all its orders, and puts the game's line in the list right. */
async function bringUpToDate(gameId: string): Promise<Decree | undefined> {
  const notices: Notice[] = [];
  const game = await openGame(
    gameId,
    (event) => event.kind === 'update' && notices.push(...event.update.notices),
  );
  await game?.session.whenIdle();
  await game?.close(false);
  return notices.find((notice) => notice.kind === 'decreed')?.decree;
}

function refuse({ fault, message }: FileError): Result<never, Refusal> {
  return failed({ fault, message });
}
