import { RECORD_FAULTS } from '../../client/types.ts';
import type { Connection, Notice, Status, Trouble } from '../../client/types.ts';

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
  noSuchContact: 'That enemy is not in sight.',
  offTheMap: 'That place is off the map.',
  impassable: 'That unit cannot stop there.',
  tooManyOrders: 'That is more orders than one turn can hold. Commit the ones you have given.',
  notYourSeat: 'The host does not have you in that seat.',
  badSignature: 'The host could not verify your orders. Give them again.',
  late: 'That came too late: the turn had closed.',
  notOpenYet: 'That turn is not open yet.',
  gap: 'The host is missing some of your earlier orders.',
  conflict: 'The host holds different orders from you for this turn.',
  lobbyFull: 'Every seat is taken.',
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
  noServer: 'Trying to reach the server… Solo games work without it.',
  seekingHost: 'Looking for the host… They need to have this game open.',
  dialling:
    'Found the host, and connecting… If this lasts, the network is keeping your devices apart: try the same Wi-Fi.',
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

export function describeNotice(notice: Notice): string {
  if (notice.kind === 'refused') return REFUSALS[notice.reason];
  if (notice.kind === 'chatFull') return 'You have used all the chat that one game holds.';
  if (notice.kind === 'wrongPin') return 'That is not the PIN.';
  if (notice.kind === 'orderNotSaved') return 'That order could not be saved. Give it again.';
  const cause = notice.acknowledged ? 'although the host had accepted' : 'before the host received';
  return `Turn ${notice.turn} closed without your last ${count(notice.count, 'order')}, ${cause} ${notice.count === 1 ? 'it' : 'them'}.`;
}

export function describeTrouble(trouble: Trouble): string {
  switch (trouble.kind) {
    case 'notSaved':
      return `This browser could not save the game (${trouble.detail}). Free some space, and play will go on. An export keeps every closed turn.`;
    case 'fault':
      return `Something went wrong (${trouble.detail}). Every closed turn is safe.`;
    case 'startedWithout':
      return 'It began without you. Ask the host to invite you to the next one.';
    case 'otherVersion':
      return `The host’s app speaks version ${trouble.theirs} and this one version ${trouble.ours}. Whoever has the older one can update it from the home screen.`;
    case 'badRecord':
      return `The host’s turn ${trouble.turn} was not accepted: ${RECORD_FAULTS[trouble.fault]}.`;
    case 'otherHistory':
      return 'The host’s history of this game differs from yours, so play has stopped. Your copy is unchanged.';
  }
}

export function describeConnection(status: Status): string {
  const { hosting, room, connection, unacknowledged, trouble } = status;
  if (trouble?.kind === 'notSaved') return 'Cannot save';
  if (!room) return 'Saved on this device';
  if (hosting) return connection === 'connected' ? 'You are hosting' : 'You are hosting; no server';
  if (connection === 'connected') return 'Connected';
  const kept = unacknowledged > 0 ? ' Your orders are saved.' : '';
  return (connection === 'noServer' ? 'Offline. Reconnecting…' : 'Waiting for the host…') + kept;
}
