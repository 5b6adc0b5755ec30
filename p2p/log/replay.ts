import { RECORD_FAULTS } from './faults.ts';
import type { Genesis } from './genesis.ts';
import { startingPosition, type Position } from './position.ts';
import type { TurnRecord } from './record.ts';
import { applyTurn, type PlayedTurn } from './turn.ts';

/** Plays a log from its start, showing each position on the way. Throws at a turn that is unsound. */
export function replay(
  genesis: Genesis,
  turns: readonly TurnRecord[],
  visit?: (position: Position) => void,
): Position {
  let position = startingPosition(genesis);
  visit?.(position);
  for (const record of turns) {
    position = playOrThrow(position, record).after;
    visit?.(position);
  }
  return position;
}

export function playOrThrow(position: Position, record: TurnRecord): PlayedTurn {
  const played = applyTurn(position, record);
  if (played.ok) return played.value;
  throw new Error(`Turn ${record.turn} does not replay: ${RECORD_FAULTS[played.fault]}.`);
}
