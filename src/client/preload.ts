import { worker } from './worker.ts';

/**
 * Once a solo game could be played, loads the other screens and then the network's code. A release
 * deletes the old files, and a page that has not agreed to update must not find its own gone.
 */
export async function fetchTheRest<Screens>(loadScreens: () => Promise<Screens>): Promise<Screens> {
  await worker;
  const screens = await loadScreens();
  void Promise.allSettled([
    import('../net/room.ts'),
    import('../net/lounge.ts'),
    import('../net/door.ts'),
  ]);
  return screens;
}
