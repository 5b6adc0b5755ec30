import { RECORD_FAULTS } from '../../client/types.ts';
import type { Connection, Notice, SeatStatus, Status, Trouble } from '../../client/types.ts';

type Refusal = Extract<Notice, { kind: 'refused' }>['reason'];

export const REFUSALS: Record<Refusal, string> = {
  notInPlay: 'You are out of this game, so you can give no orders.',
  notYourUnit: 'That unit is not yours to order.',
  notYourCity: 'That city is not yours to order.',
  notAPort: 'Only a city on the coast can build ships.',
  cannotHit: 'That unit has no weapon against that enemy.',
  outOfRange: 'That is beyond this aircraft’s range. Tap one of your cities to move it nearer.',
  wrongKindOfUnit: 'That kind of unit cannot do that.',
  noVote: 'You have no Verdict to vote on.',
  noSuchWork: 'That city cannot build that.',
  noSuchLetter: 'That cannot be sent to them now.',
  noSuchContact: 'That enemy is not in sight.',
  offTheMap: 'That place is off the map.',
  impassable: 'That unit cannot stop there.',
  tooManyOrders: 'That is more orders than one turn can hold. Commit the ones you have given.',
  notYourSeat: 'The host does not have you in that seat.',
  badSignature: 'The host could not verify your orders. Give them again.',
  late: 'That came too late: the turn had closed.',
  notOpenYet: 'That turn is not open yet.',
  locked: 'Your orders for this turn are committed, and by file they cannot be changed.',
  moving: 'You have agreed to go on in hot seat, and will give this turn’s orders there.',
  outOfOrder: 'That cannot be done as the game now stands.',
  gap: 'The host is missing some of your earlier orders.',
  conflict: 'The host holds different orders from you for this turn.',
  lobbyFull: 'Every seat is taken.',
  banned: 'You have been removed from this lobby.',
  declined: 'The players did not allow that.',
  notAway:
    'They are connected, so they cannot be skipped until the turn has been open for five minutes.',
  notSeated: 'Take a seat first.',
  notAdmin: 'Only the host can do that.',
  noSuchSeat: 'That seat has already changed.',
  tooFewSeats: 'Invite a friend or add a bot to begin.',
  mapTooSmall: 'That map is too small for so many seats.',
  oneSide: 'Everyone is on one team. Add a rival to begin.',
  notAllReady: 'Waiting for everyone to be ready.',
  malformed: 'This device made a message that could not be read.',
  notStarted: 'The game has not begun.',
  started: 'The game has already begun.',
};

export const JOINING: Record<Connection, string> = {
  noServer: 'The server cannot be reached. Still trying… Solo and hot seat games work without it.',
  seekingHost: 'Looking for the others… One of them needs to have this game open.',
  dialling: 'Found the host, and connecting…',
  connected: 'Connected. Fetching the game…',
};

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

/** Keeps what is written from right to left from reordering the sentence round it. */
export function isolated(text: string): string {
  return /[\u0590-\u08ff\ufb1d-\ufefc\u200f]/.test(text) ? `\u2068${text}\u2069` : text;
}

export function listOf(names: readonly string[]): string {
  return new Intl.ListFormat('en').format(names.map(isolated));
}

/** Whom the turn waits for; empty if nobody. */
export function awaitedNames({ progress, seats }: Status): string {
  return listOf(progress?.awaited.map((seat) => seats[seat].name) ?? []);
}

export const SEAT_CHANGES = {
  joined: (name: string) => `${name} has joined.`,
  moved: (name: string) => `${name} is now playing from another device.`,
  left: (name: string) => `${name} has left the game.`,
  toBot: (name: string) => `A bot is standing in for ${name}.`,
  back: (name: string) => `${name} is back.`,
};

export function describeNotice(notice: Exclude<Notice, { decree: unknown }>): string {
  if (notice.kind === 'seatChanged') return SEAT_CHANGES[notice.how](isolated(notice.name));
  if (notice.kind === 'newHost')
    return notice.name === null
      ? 'This device has taken over as host.'
      : `${isolated(notice.name)} is now hosting.`;
  if (notice.kind === 'noHost') return 'That needs a connection to the others.';
  if (notice.kind === 'refused') return REFUSALS[notice.reason];
  if (notice.kind === 'chatFull') return 'You have used all the chat that one game holds.';
  if (notice.kind === 'wrongPin') return 'That is not the PIN.';
  if (notice.kind === 'orderNotSaved') return 'That order could not be saved. Give it again.';
  return `Turn ${notice.turn} went on without your last ${count(notice.count, 'order')}.`;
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
