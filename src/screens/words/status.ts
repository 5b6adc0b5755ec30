import { RECORD_FAULTS } from '../../client/types.ts';
import type { Connection, SeatStatus, Status, Trouble } from '../../client/types.ts';
import { isolated, listOf } from './grammar.ts';

export const JOINING: Record<Connection, string> = {
  noServer: 'The server cannot be reached. Still trying… Solo and hot seat games work without it.',
  seekingHost: 'Looking for the others… One of them needs to have this game open.',
  dialling: 'Found the host, and connecting…',
  connected: 'Connected. Fetching the game…',
};

/** Whom the turn waits for; empty if nobody. */
export function awaitedNames({ progress, seats }: Status): string {
  return listOf(progress?.awaited.map((seat) => seats[seat].name) ?? []);
}

export function describeSplit(others: string): string {
  return `${others} played on apart from you, so the game has split in two. Agree with them which to go on with. Both are kept.`;
}

export function describeTrouble(trouble: Trouble, seats: readonly SeatStatus[]): string {
  switch (trouble.kind) {
    case 'notSaved':
      return `This browser could not save the game (${trouble.detail}). Free some space, and play will go on. An export keeps every closed turn.`;
    case 'fault':
      return `Something went wrong (${trouble.detail}). Every closed turn is safe, and this turn’s orders can still be changed.`;
    case 'otherVersion':
      return `The host’s app speaks version ${trouble.theirs} and this one version ${trouble.ours}. Whoever has the older one can update it from the home screen.`;
    case 'badRecord': {
      const { part, seat = null } = trouble.difference ?? {};
      const where = part
        ? ` The first difference is in ${seat === null ? 'the' : `${isolated(seats[seat].name)}’s`} ${part}.`
        : '';
      return `The host’s turn ${trouble.turn} was not accepted: ${RECORD_FAULTS[trouble.fault]}.${where}`;
    }
    case 'otherHistory':
      return describeSplit('The host');
  }
}

export function describeConnection(status: Status): string {
  const { hosting, room, connection, unacknowledged, trouble } = status;
  if (trouble?.kind === 'notSaved') return 'Cannot save';
  if (status.progress?.mode.kind === 'file') return 'By file';
  if (!room || status.progress?.mode.kind === 'local') return 'Saved on this device';
  if (hosting) return connection === 'connected' ? 'You are hosting' : 'You are hosting; no server';
  if (connection === 'connected') return 'Connected';
  const kept = unacknowledged > 0 ? ' Your orders are saved.' : '';
  return (connection === 'noServer' ? 'No server. Trying…' : 'Reconnecting…') + kept;
}
