import { proxy, transfer } from 'comlink';
import type { GameMap } from '#core/map/generate.ts';
import type { MapSize, MapStyle } from '#core/rules/ruleset.ts';
import type { NewGame } from '#p2p/founding.ts';
import { MAX_INPUT_BYTES } from '#p2p/limits.ts';
import type { Result } from '#p2p/result.ts';
import type { Answers, GameSummary, Parcel, Receipt, Refusal } from './types.ts';
import { worker } from './worker.ts';

export async function listGames(): Promise<GameSummary[]> {
  return (await worker).listGames();
}

export async function deleteGame(gameId: string): Promise<void> {
  return (await worker).deleteGame(gameId);
}

export async function createGame(game: NewGame): Promise<string> {
  return (await worker).createGame(game);
}

export async function sampleMap(size: MapSize, style: MapStyle, seats: number): Promise<GameMap> {
  return (await worker).sampleMap(size, style, seats);
}

export async function readInvite(
  invite: string,
): Promise<{ gameId: string; joined: boolean } | undefined> {
  return (await worker).readInvite(invite);
}

export async function acceptInvite(invite: string, name: string): Promise<void> {
  return (await worker).acceptInvite(invite, name);
}

/** One that is far too large is not read into memory, only enough of it to be refused. */
export async function parcelsIn(file: Blob): Promise<Result<Parcel, Refusal>[]> {
  const bytes = await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer();
  return (await worker).parcelsIn(transfer(new Uint8Array(bytes), [bytes]));
}

export async function importParcel(
  parcel: Parcel,
  answers: Answers,
  onProgress: (share: number) => void,
): Promise<Result<Receipt, Refusal>> {
  return (await worker).importParcel(parcel, answers, proxy(onProgress));
}
