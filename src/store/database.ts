import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { SeatStatus, Status } from '#p2p/status.ts';

/** What the list of games shows, kept apart so that listing opens none of them. */
export interface GameSummary {
  readonly gameId: string;
  readonly online: boolean;
  readonly players: readonly Pick<SeatStatus, 'name' | 'here'>[];
  /** As it stood when the game was last open here. */
  readonly progress: Status['progress'];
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

/** The database, opened again if the browser has dropped it, as Safari does in the background. */
export function database(): Promise<Database> {
  const forget = (): void => (connection = undefined);
  if (connection) return connection;
  connection = openDB<Schema>('everylastcity', 1, {
    upgrade(db) {
      db.createObjectStore('saved');
      db.createObjectStore('writers');
      db.createObjectStore('summaries', { keyPath: 'gameId' });
    },
    terminated: forget,
  });
  connection.catch(forget);
  return connection;
}
