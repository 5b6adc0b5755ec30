import { PACES, type PaceName } from '../../client/types.ts';

export function minutes(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function describePace(name: PaceName): string {
  const pace = PACES[name];
  if (!pace)
    return 'There is no clock: each turn waits for everyone, and someone who is away can be skipped.';
  return (
    `Each turn allows ${minutes(pace.deadlineMs)}, and each player has ${minutes(pace.reserveMs)} in reserve for the whole game. ` +
    'Running out costs nothing, as units keep their orders; if it happens two turns in a row, a bot stands in. Anyone can pause.'
  );
}
