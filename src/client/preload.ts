import { worker } from './worker.ts';

/**
 * Once a solo game could be played, loads the code that only online games need. A release deletes
 * the old files, and a page that has not agreed to update must not find its own gone.
 */
export async function fetchTheRest(loadScreens: () => Promise<unknown>): Promise<void> {
  await worker;
  await Promise.allSettled([
    loadScreens(),
    import('../net/room.ts'),
    import('../net/lounge.ts'),
    import('../net/door.ts'),
  ]);
}
