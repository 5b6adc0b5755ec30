import {
  isAwaitedHere,
  type Annal,
  type Decree,
  type Mode,
  type SeatStatus,
  type Status,
} from '../../client/types.ts';
import { isolated, listOf } from './grammar.ts';
import { SEAT_CHANGES } from './seats.ts';

export const MODE_NAMES = { live: 'Online', file: 'By file', local: 'Hot seat' };
const MODE_WORDS = { live: 'online', file: 'by file', local: 'on one device' };

type Players = readonly Pick<SeatStatus, 'name'>[];

/** Words that follow "asks to". */
function wishOf(decree: Decree, seats: Players): string {
  switch (decree.kind) {
    case 'switch':
      return `go on ${MODE_WORDS[decree.mode.kind]}`;
    case 'gather':
    case 'recover':
      return 'go on in hot seat, with every seat on one device';
    case 'newCloser':
      return `make ${isolated(seats[decree.seat].name)} the closer`;
    case 'recall':
      return `wait for ${isolated(seats[decree.seat].name)} again, in place of the bot`;
    case 'rollback':
      return `roll the game back to turn ${decree.turn}`;
  }
}

export function describePetition(
  { decree, by, awaited, standing }: NonNullable<Status['petition']>,
  { seats, progress, seal }: Status,
): string {
  const asker = by === null ? undefined : seats[by];
  const who = asker?.here ? 'You have asked' : `${isolated(asker?.name ?? 'The organiser')} asks`;
  const asked = `${who} to ${wishOf(decree, seats)}.`;
  if (isAwaitedHere(seats, awaited))
    return decree.kind === 'gather' ? `${asked} Yours would leave this device for theirs.` : asked;
  if (standing === 'waiting')
    return `${asked} Waiting for ${listOf(awaited.map((seat) => seats[seat].name))} to agree.`;
  const closer = progress?.mode.kind === 'file' ? seats[progress.mode.closer] : undefined;
  const needsNoTurn = decree.kind === 'rollback' || (closer && !closer.here && !seal);
  const when = needsNoTurn
    ? `${isolated(closer?.name ?? 'the host')} has heard`
    : `turn ${progress?.turn ?? 1} has closed`;
  return `${asked} It happens once ${when}.`;
}

export function describeDecree(
  decree: Decree,
  name: string | null | undefined,
  seats: Players,
): string {
  const who = name === null ? 'this' : name === undefined ? 'one' : `${isolated(name)}’s`;
  switch (decree.kind) {
    case 'switch':
      return `The game is now played ${MODE_WORDS[decree.mode.kind]}.`;
    case 'gather':
    case 'recover':
      return `The game is now in hot seat, on ${who} device.`;
    case 'newCloser':
      return `${isolated(seats[decree.seat].name)} is now the closer.`;
    case 'recall':
      return `The game waits for ${isolated(seats[decree.seat].name)} again.`;
    case 'rollback':
      return `The game has been rolled back to turn ${decree.turn}.`;
  }
}

export function describeRefusal(decree: Decree, seats: Players): string {
  return `The request to ${wishOf(decree, seats)} has been dropped.`;
}

export function describeAnnal(annal: Annal, seats: Players): string {
  if (annal.kind === 'began') return `The game began, played ${MODE_WORDS[annal.mode.kind]}.`;
  if (annal.kind === 'seat') return SEAT_CHANGES[annal.how](isolated(annal.name));
  if (annal.kind === 'newHost')
    return `${isolated(annal.name ?? 'The organiser')} became the host.`;
  const { decree, by, agreed } = annal;
  if (decree.kind === 'recover')
    return `${by === null ? 'A new' : `${isolated(by)}’s`} device took over every seat, with no other device’s signature.`;
  const isOwn = 'seat' in decree && seats[decree.seat].name === by;
  const deed = !isOwn
    ? `chose to ${wishOf(decree, seats)}`
    : decree.kind === 'recall'
      ? 'took their seat back'
      : 'became the closer';
  const leave = agreed.length > 0 ? `, and ${listOf(agreed)} agreed` : '';
  return `${isolated(by ?? 'The organiser')} ${deed}${leave}.`;
}

export function modeName(mode: Mode, isShared: boolean): string {
  return mode.kind === 'local' && !isShared ? 'Solo' : MODE_NAMES[mode.kind];
}
