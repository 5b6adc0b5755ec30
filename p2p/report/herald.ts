import { isOccupied, keyOf } from '../log/genesis.ts';
import type { Notice, Status } from '../status.ts';

/** Everyone is told when a seat changes hands, or misses a turn. */
export function heraldsOf(before: Status, now: Status): Notice[] {
  // A decree has a notice of its own.
  if (!now.progress || now.progress.over || before.progress?.decrees !== now.progress.decrees)
    return [];
  const isNewTurn = before.progress.turn !== now.progress.turn;
  return now.seats.flatMap((player, seat): Notice[] => {
    const [was, { name }] = [before.seats[seat], player];
    if (keyOf(was) !== keyOf(player) && isOccupied(player)) {
      return [{ kind: 'seatChanged', name, how: isOccupied(was) ? 'moved' : 'joined' }];
    }
    if (player.hasLeft && !was.hasLeft) return [{ kind: 'seatChanged', name, how: 'left' }];
    if (player.timedOut && isNewTurn) return [{ kind: 'seatChanged', name, how: 'timedOut' }];
    if (was.standIn === player.standIn) return [];
    return [{ kind: 'seatChanged', name, how: player.standIn ? 'toBot' : 'back' }];
  });
}
