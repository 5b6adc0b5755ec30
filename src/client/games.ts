import type { GameMap } from '#core/map/generate.ts';
import type { MapSize, MapStyle } from '#core/rules/ruleset.ts';
import type { NewGame } from '#p2p/founding.ts';
import type { GameSummary } from '../store/database.ts';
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
