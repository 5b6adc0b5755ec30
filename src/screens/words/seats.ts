import type { SeatStatus, Status } from '../../client/types.ts';
import { isolated, listOf } from './grammar.ts';

export const SEAT_CHANGES = {
  joined: (name: string) => `${name} has joined.`,
  moved: (name: string) => `${name} is now playing from another device.`,
  left: (name: string) => `${name} has left the game.`,
  toBot: (name: string) => `A bot is standing in for ${name}.`,
  back: (name: string) => `${name} is back.`,
  timedOut: (name: string) => `The turn closed without ${name}’s commit.`,
};

export function describePresence(
  { connected, ready, standIn, hasLeft, isVacant, timedOut }: SeatStatus,
  isHost: boolean,
): string {
  if (isVacant && !standIn) return 'Not joined yet';
  const where = isHost ? 'Hosting' : connected ? 'Connected' : hasLeft ? 'Left' : 'Away';
  return (
    where +
    (standIn
      ? ', a bot stands in'
      : ready
        ? ', committed'
        : timedOut
          ? ', missed the last turn'
          : '')
  );
}

export function describeHold(away: readonly string[]): string {
  return away.length > 0
    ? `The game is holding for ${listOf(away)}. Wait, and your orders are kept; or play on, with a bot standing in.`
    : 'The game is holding for a device that has gone. Play on if nobody is still playing from it.';
}

export function describeClaim(
  { seat, name }: Status['claims'][number],
  seats: readonly SeatStatus[],
): string {
  const { kind, here, isVacant, name: holder } = seats[seat];
  if (isVacant) return `Someone has come for ${isolated(holder)}’s seat.`;
  if (kind === 'bot') return `${isolated(name)} asks to join, in place of the bot ${holder}.`;
  if (here)
    return 'Another device asks for your seat. Allow it only if that is you. This one will lose the seat, and keep your private chat so far.';
  return `Someone says that they are ${isolated(holder)}, on a new device. Check with them first.`;
}
