import { keyOf } from '../log/genesis.ts';
import type { Notice, Status } from '../status.ts';

/** Everyone is told when a seat changes hands. */
export function heraldsOf(before: Status, now: Status): Notice[] {
  if (!before.progress || !now.progress || now.progress.over) return [];
  return now.seats.flatMap((player, seat): Notice[] => {
    const [was, { name }] = [before.seats[seat], player];
    if (keyOf(was) !== keyOf(player) && player.kind === 'human') {
      return [{ kind: 'seatChanged', name, how: was.kind === 'bot' ? 'joined' : 'moved' }];
    }
    if (player.hasLeft && !was.hasLeft) return [{ kind: 'seatChanged', name, how: 'left' }];
    if (was.standIn === player.standIn) return [];
    return [{ kind: 'seatChanged', name, how: player.standIn ? 'toBot' : 'back' }];
  });
}
