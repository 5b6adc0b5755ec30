import type { Notice, SeatStatus } from '../../client/types.ts';
import { count, isolated } from './grammar.ts';
import { describeDecree, describeRefusal } from './modes.ts';
import { SEAT_CHANGES } from './seats.ts';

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

export function describeNotice(notice: Notice, seats: readonly SeatStatus[]): string {
  switch (notice.kind) {
    case 'refused':
      return REFUSALS[notice.reason];
    case 'orderNotSaved':
      return 'That order could not be saved. Give it again.';
    case 'wrongPin':
      return 'That is not the PIN.';
    case 'chatFull':
      return 'You have used all the chat that one game holds.';
    case 'noHost':
      return 'That needs a connection to the others.';
    case 'newHost':
      return notice.name === null
        ? 'This device has taken over as host.'
        : `${isolated(notice.name)} is now hosting.`;
    case 'seatChanged':
      return SEAT_CHANGES[notice.how](isolated(notice.name));
    case 'decreed':
      return describeDecree(notice.decree, notice.name, seats);
    case 'petitionRefused':
      return describeRefusal(notice.decree, seats);
    case 'ordersMissed':
      return `Turn ${notice.turn} went on without your last ${count(notice.count, 'order')}.`;
  }
}
