import { range } from '#core/pick.ts';
import { exportGame } from '../files/game-file.ts';
import type { PublicKey } from '../identity.ts';
import type { OpenReplica } from '../replica.ts';
import type { Change, GameStore } from '../store.ts';

/**
 * Sets this device's history aside, as a game file, and goes back to the start, so as to catch up
 * with another host's. The session must be closed first, and opened afresh afterwards.
 */
export async function abandonHistory(
  store: GameStore,
  replica: OpenReplica,
  joining: PublicKey,
): Promise<void> {
  const { ledger, ballot, roster } = replica;
  const earlier = (await store.read('abandoned')) ?? [];
  await store.write(
    ['abandoned', [...earlier, await exportGame(replica)]],
    ['ballot', { ...ballot.pledge(1), proposal: null }],
    ['joining', joining],
    ['snapshot', undefined],
    ['bookmarks', undefined],
    ...range(ledger.turn - 1).map((index): Change => [`turn/${index + 1}`, undefined]),
    ...roster.flatMap((_, seat): Change[] => [
      [`journal/${seat}`, undefined],
      [`outbox/${seat}`, undefined],
    ]),
  );
}
