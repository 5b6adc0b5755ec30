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

export async function readInvite(
  invite: string,
): Promise<{ gameId: string; joined: boolean } | undefined> {
  return (await worker).readInvite(invite);
}

export async function acceptInvite(invite: string, name: string): Promise<void> {
  return (await worker).acceptInvite(invite, name);
}
