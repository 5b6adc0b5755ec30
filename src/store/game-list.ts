import { database, type GameSummary } from './database.ts';

/** The games on this device, most recently played first. */
export async function listGames(): Promise<GameSummary[]> {
  const summaries = await (await database()).getAll('summaries');
  return summaries.sort((a, b) => b.playedAtMs - a.playedAtMs);
}

export async function saveSummary(summary: GameSummary): Promise<void> {
  await (await database()).put('summaries', summary);
}

export async function deleteGame(gameId: string): Promise<void> {
  const tx = (await database()).transaction(['saved', 'writers', 'summaries'], 'readwrite');
  await Promise.all([
    // An array sorts after every string, so this spans all of the game's keys.
    tx.objectStore('saved').delete(IDBKeyRange.bound([gameId], [gameId, []])),
    tx.objectStore('writers').delete(gameId),
    tx.objectStore('summaries').delete(gameId),
    tx.done,
  ]);
}
