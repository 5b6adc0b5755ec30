import { failed, type Result } from '../result.ts';
import { Chronicle } from './chronicle.ts';
import { applyDecree, type PlayedDecree, type Rewind } from './decree.ts';
import { RECORD_FAULTS, type RecordFault } from './faults.ts';
import type { Genesis } from './genesis.ts';
import { markOf, startingPosition, type Position } from './position.ts';
import type { LogRecord } from './record.ts';
import { applyTurn, type PlayedTurn } from './turn.ts';

export type Played = PlayedTurn | PlayedDecree;

export function isTurn(played: Played): played is PlayedTurn {
  return played.record.kind === 'turn';
}

export class UnsoundRecord extends Error {
  constructor(
    turn: number,
    readonly fault: RecordFault,
  ) {
    super(`Turn ${turn} does not replay: ${RECORD_FAULTS[fault]}.`);
  }
}

export function applyRecord(
  before: Position,
  record: LogRecord,
  rewind: Rewind,
): Result<Played, RecordFault> {
  if (record.round !== before.round) return failed('wrongTurn');
  if (record.prior !== markOf(before)) return failed('otherHistory');
  return record.kind === 'turn' ? applyTurn(before, record) : applyDecree(before, record, rewind);
}

/**
 * Plays a log, from its start or from a position in it that is already known, showing each round on
 * the way. Throws at one that is unsound.
 */
export function replay(
  genesis: Genesis,
  records: readonly LogRecord[],
  visit?: (played: Played) => void,
  from: Position = startingPosition(genesis),
): Position {
  const chronicle = new Chronicle(genesis, records.slice(0, from.round - 1));
  let position = from;
  for (const record of records.slice(from.round - 1)) {
    const played = applyRecord(position, record, (turn) => chronicle.stateAt(turn));
    if (!played.ok) throw new UnsoundRecord(position.state.turn, played.fault);
    chronicle.add(record);
    visit?.(played.value);
    position = played.value.after;
  }
  return position;
}
