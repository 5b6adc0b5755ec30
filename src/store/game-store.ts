import { unwrap } from 'idb';
import { v4 as uuid } from 'uuid';
import { messageOf } from '#p2p/result.ts';
import { StoreError, type Change, type GameStore, type Saved } from '#p2p/store.ts';
import { withDatabase, type Database } from './database.ts';

export async function readSaved<Key extends keyof Saved>(
  gameId: string,
  key: Key,
): Promise<Saved[Key] | undefined> {
  return (await withDatabase((db) => db.get('saved', [gameId, key]))) as Saved[Key] | undefined;
}

/**
 * Takes a game for this tab. Web Locks do not exist on a plain-HTTP page, so the claim is a token in
 * the database, checked inside every write: an older tab cannot write, even one that was frozen.
 */
export async function claimGame(gameId: string, onLost?: () => void): Promise<GameStore> {
  const token = uuid();
  // A game must open on a full disk, to be exported. The claim then goes with its first write.
  const former = await withDatabase((db) => db.put('writers', token, gameId)).then(
    () => token,
    () => withDatabase((db) => db.get('writers', gameId)),
  );

  const write = async (db: Database, changes: Change[]): Promise<void> => {
    // Strict, because "stored" is promised to other devices, and must outlast a power cut.
    const tx = db.transaction(['saved', 'writers'], 'readwrite', {
      durability: 'strict',
    });
    const putAll = async (): Promise<void> => {
      const writers = tx.objectStore('writers');
      const holder = await writers.get(gameId);
      if (holder !== token && holder !== former) {
        onLost?.();
        throw new Error('The game is open in another tab.');
      }
      const saved = tx.objectStore('saved');
      try {
        // The transaction reports a put that fails later. One that throws now would leave it open.
        if (holder !== token) unwrap(writers).put(token, gameId);
        for (const [key, value] of changes) unwrap(saved).put(value, [gameId, key]);
      } catch (error) {
        tx.abort();
        throw error;
      }
    };
    await Promise.all([putAll(), tx.done]);
  };

  return {
    read: (key) => readSaved(gameId, key).catch(asStoreError),
    write: (...changes) => withDatabase((db) => write(db, changes)).catch(asStoreError),
  };
}

function asStoreError(cause: unknown): never {
  throw new StoreError(messageOf(cause), { cause });
}
