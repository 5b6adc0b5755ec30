import type { SeatStatus, Status } from '../../client/types.ts';
import { isolated } from './status.ts';

export function describePresence(
  { connected, ready, standIn }: SeatStatus,
  isHost: boolean,
): string {
  const where = isHost ? 'Hosting' : connected ? 'Connected' : 'Away';
  return where + (standIn ? ', a bot stands in' : ready ? ', committed' : '');
}

export function describeClaim(
  { seat, name }: Status['claims'][number],
  seats: readonly SeatStatus[],
): string {
  const { kind, here, connected, name: holder } = seats[seat];
  if (kind === 'bot') return `${isolated(name)} asks to join, in place of the bot ${holder}.`;
  if (here)
    return 'Another device asks for your seat. Allow it only if that is you: this one will lose it.';
  const warning = connected
    ? 'They are still connected from their old one.'
    : 'Check with them first.';
  return `Someone says that they are ${isolated(holder)}, on a new device. ${warning}`;
}
