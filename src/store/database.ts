import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { SeatStatus, Status } from '#p2p/status.ts';

/** A game as it stood when it was last open here, kept apart so that listing opens none. */
export interface GameSummary extends Pick<Status, 'progress' | 'unwatched' | 'unread'> {
  readonly gameId: string;
  readonly owesFile: boolean;
  readonly players: readonly Pick<SeatStatus, 'name' | 'here' | 'ready' | 'team'>[];
  readonly playedAtMs: number;
}

interface Schema extends DBSchema {
  saved: { key: [gameId: string, key: string]; value: unknown };
  /** For each game, the tab that may write to it. */
  writers: { key: string; value: string };
  summaries: { key: string; value: GameSummary };
}

export type Database = IDBPDatabase<Schema>;

let connection: Promise<Database> | undefined;

/**
 * Does a job on the database. Safari drops the connection in the background, not always with a word,
 * so a job that fails is tried once more on a new one.
 */
export async function withDatabase<Value>(job: (db: Database) => Promise<Value>): Promise<Value> {
  const used = database();
  try {
    return await job(await used);
  } catch {
    if (connection === used) connection = undefined;
    void used.then(
      (db) => db.close(),
      () => undefined,
    );
    return job(await database());
  }
}

function database(): Promise<Database> {
  return (connection ??= openDB<Schema>('everylastcity', 1, {
    upgrade(db) {
      db.createObjectStore('saved');
      db.createObjectStore('writers');
      db.createObjectStore('summaries', { keyPath: 'gameId' });
    },
  }));
}
