import { RECORD_FAULTS } from './faults.ts';
import type { Genesis } from './genesis.ts';
import { startingPosition, type Position } from './position.ts';
import type { TurnRecord } from './record.ts';
import { applyTurn } from './turn.ts';

/** Plays a log from its start, showing each position on the way. Throws at a turn that is unsound. */
export function replay(
  genesis: Genesis,
  turns: readonly TurnRecord[],
  visit?: (position: Position) => void,
): Position {
  let position = startingPosition(genesis);
  visit?.(position);
  for (const record of turns) {
    const played = applyTurn(position, record);
    if (!played.ok) {
      throw new Error(`Turn ${record.turn} does not replay: ${RECORD_FAULTS[played.fault]}.`);
    }
    position = played.value.after;
    visit?.(position);
  }
  return position;
}
