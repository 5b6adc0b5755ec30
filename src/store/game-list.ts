import { withDatabase, type GameSummary } from './database.ts';

/** The games on this device, most recently played first. */
export async function listGames(): Promise<GameSummary[]> {
  const summaries = await withDatabase((db) => db.getAll('summaries'));
  return summaries.sort((a, b) => b.playedAtMs - a.playedAtMs);
}

export async function saveSummary(summary: GameSummary): Promise<void> {
  await withDatabase((db) => db.put('summaries', summary));
}

export function deleteGame(gameId: string): Promise<void> {
  return withDatabase(async (db) => {
    const tx = db.transaction(['saved', 'writers', 'summaries'], 'readwrite');
    await Promise.all([
      // An array sorts after every string, so this spans all of the game's keys.
      tx.objectStore('saved').delete(IDBKeyRange.bound([gameId], [gameId, []])),
      tx.objectStore('writers').delete(gameId),
      tx.objectStore('summaries').delete(gameId),
      tx.done,
    ]);
  });
}
