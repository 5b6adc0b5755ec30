import { Eyewitness, unveiled } from '#core/knowledge/eyewitness.ts';
import { viewOf, type GameState } from '#core/state.ts';
import type { Picture } from '../status.ts';
import type { Chronicle } from './chronicle.ts';
import type { Ledger } from './ledger.ts';

/** The open turn as a screen is given it: one seat's view and stream, never the state. */
export function pictureFor({ position, last }: Ledger, seat: number): Picture {
  const view = viewOf(position.state, seat);
  if (!last) return { view, lastTurn: null };
  const before = viewOf(last.before.state, seat);
  return { view, lastTurn: { before, stream: last.streams[seat], turnHash: last.record.turnHash } };
}

/** The same for any turn that has opened. With no seat, there is no fog. */
export function pictureAt(chronicle: Chronicle, turn: number, seat: number | null): Picture {
  const see = (state: GameState): Picture['view'] =>
    seat === null ? unveiled(state) : viewOf(state, seat);
  if (turn <= 1) return { view: see(chronicle.stateAt(1)), lastTurn: null };
  const before = chronicle.stateAt(turn - 1);
  const eyewitness = new Eyewitness(before);
  const { state, streams, turnHash } = chronicle.resolve(before, eyewitness);
  const stream = seat === null ? eyewitness.stream : streams[seat];
  return { view: see(state), lastTurn: { before: see(before), stream, turnHash } };
}
