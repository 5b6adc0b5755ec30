import { hashParts, STATE_PARTS } from '#core/hash.ts';
import { closeOrders, resolveTurn } from '#core/turn.ts';
import type { Position } from './position.ts';
import type { TurnRecord } from './record.ts';

/** Where two devices' results for one turn part ways. With no seat, it is in what is public. */
export interface Difference {
  readonly part: (typeof STATE_PARTS)[number] | 'standings';
  readonly seat: number | null;
}

/** Plays a turn whatever its hashes say, and finds the first part that is not as the host has it. */
export function firstDifference(
  { state }: Position,
  { journals }: TurnRecord,
  theirs: readonly string[],
): Difference {
  const orders = journals.map((journal) => journal.orders);
  const ours = hashParts(resolveTurn(closeOrders(state, orders)).state);
  const index = ours.findIndex((hash, index) => hash !== theirs[index]);
  if (index < 0) return { part: 'standings', seat: null };
  const seats = state.seats.length;
  return { part: STATE_PARTS[Math.floor(index / seats)], seat: index % seats };
}
