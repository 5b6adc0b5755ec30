import { range } from '#core/pick.ts';
import type { Device } from '../device.ts';
import { exportGame } from '../files/game-file.ts';
import type { PublicKey } from '../identity.ts';
import type { OpenReplica } from '../replica.ts';
import type { Change } from '../store.ts';

/** The changes that keep a device's history as a game file, and clear it away to make room for another. */
export async function settingAside(device: Device, replica: OpenReplica): Promise<Change[]> {
  const { ledger, ballot, roster } = replica;
  const earlier = (await device.store.read('setAside')) ?? [];
  const forgotten = ['snapshot', 'bookmarks', 'petition', 'seal'] as const;
  return [
    ['setAside', [...earlier, { turn: ledger.turn, file: await exportGame(device, replica) }]],
    ['ballot', { ...ballot.pledge(1), proposal: null }],
    ...forgotten.map((key): Change => [key, undefined]),
    ...range(ledger.round - 1).map((index): Change => [`round/${index + 1}`, undefined]),
    ...roster.flatMap((_, seat): Change[] => [
      [`journal/${seat}`, undefined],
      [`outbox/${seat}`, undefined],
    ]),
  ];
}

/**
 * Sets this device's history aside and goes back to the start, so as to catch up with another
 * host's. The session must be closed first, and opened afresh afterwards.
 */
export async function abandonHistory(
  device: Device,
  replica: OpenReplica,
  joining: PublicKey,
): Promise<void> {
  const changes = await settingAside(device, replica);
  await device.store.write(...changes, ['joining', joining], ['isBehind', true]);
}
