import {
  hasSeatHere,
  isAwaitedHere,
  type Errand,
  type FileMode,
  type Receipt,
  type Status,
} from '../../client/types.ts';
import { isolated, listOf } from './grammar.ts';
import { describeDecree } from './modes.ts';
import { TRUST } from './trust.ts';

export function isCloser({ progress, seats }: Status): boolean {
  return progress?.mode.kind === 'file' && seats[progress.mode.closer].here;
}

export function describeFileMode({ rotates, hours }: FileMode): string {
  return [
    'Each turn one player, the closer, sends everyone a file, and each sends back their orders.',
    rotates && 'Taking turns at it costs one more send.',
    hours && `After ${hours} hours the closer can go on without anyone who is late.`,
    TRUST.file,
  ]
    .filter(Boolean)
    .join(' ');
}

/** How the name of every file of a game begins. */
export function titleOf(gameId: string): string {
  return `Every Last City ${gameId.slice(-4)}`;
}

/** What a file is called: by its game, its turn and whose it is. */
export function labelOf(
  gameId: string,
  { seats, progress, errands }: Status,
  what: Errand['what'],
): { name: string; extension: string; caption: string } {
  const own = seats.find(({ here }) => here)?.name ?? 'a new device';
  const people = seats.filter(({ kind }) => kind === 'human').map(({ name }) => name);
  const stage = progress?.over ? 'finished' : `turn ${progress?.turn ?? 1}`;
  const isBundle = errands.some((errand) => errand.what === 'game');
  const [whose, extension] =
    what !== 'game'
      ? [`${what === 'orders' ? 'orders' : 'request'} from ${own}`, 'elcorders']
      : isBundle
        ? [`from ${own}`, 'elcturn']
        : [people.slice(0, 3).join(', ') || 'bots', 'elcgame'];
  const caption = `${titleOf(gameId)}, ${stage}, ${whose}`;
  return { name: caption.replace(/[\\/:*?"<>|]/g, '_'), extension, caption };
}

export function describeErrand(
  { what, to, isSent }: Errand,
  { seats, progress, seal }: Status,
): string {
  const names = listOf(to.map((seat) => seats[seat].name));
  const isSignIn = to.some((seat) => seats[seat].isVacant) && progress?.mode.kind === 'file';
  const game = progress?.over
    ? 'the result'
    : isSignIn
      ? 'the sign-in file'
      : seal
        ? `turn ${progress?.turn ?? 1}`
        : 'the game';
  const thing = { game, orders: 'your orders', note: 'this request' }[what];
  if (progress?.mode.kind === 'local')
    return `The game has gone to hot seat. If that has not reached ${names}, send it to them.`;
  if (isSent) return `If it has not reached ${names}, send ${thing} again.`;
  return `Send ${thing} to ${names}.${what === 'orders' ? ` They are locked.${dueBy(seal)}` : ''}`;
}

/** What a game by file is waiting for, when this device has nothing to send. */
export function describeWait(status: Status): string {
  const { seats, progress, seal } = status;
  if (progress?.mode.kind !== 'file') return '';
  const closer = isolated(seats[progress.mode.closer].name);
  const owesOrders = isAwaitedHere(seats, progress.awaited);
  if (isCloser(status)) {
    const awaited = listOf(progress.awaited.map((seat) => seats[seat].name));
    if (owesOrders) return 'Commit your orders, and then send the turn to the others.';
    return awaited ? `Waiting for orders from ${awaited}.${dueBy(seal)}` : 'Closing the turn…';
  }
  if (!hasSeatHere(seats)) return 'Import their answer when it comes.';
  if (!seal && status.petition?.decree.kind === 'gather' && status.petition.standing === 'passed')
    return `Waiting for ${closer} to send the switch.`;
  if (!seal)
    return `Waiting for turn ${progress.turn} from ${closer}.${owesOrders ? ' You can give your orders meanwhile.' : ''}`;
  return owesOrders
    ? `Commit your orders, and then send them to ${closer}.${dueBy(seal)}`
    : `Waiting for turn ${progress.turn + 1} from ${closer}.`;
}

function dueBy(seal: Status['seal']): string {
  if (!seal?.dueAtMs) return '';
  const when = new Date(seal.dueAtMs).toLocaleString([], {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });
  return seal.dueAtMs < Date.now() ? ` They were due by ${when}.` : ` Due by ${when}.`;
}

export function describeReceipt(receipt: Receipt): string {
  const { decreed, names } = receipt;
  const players = names.map((name) => ({ name }));
  return (
    describeOutcome(receipt) + (decreed ? ` ${describeDecree(decreed, undefined, players)}` : '')
  );
}

function describeOutcome({ people, outcome, names, turn, over, hasSeat }: Receipt): string {
  const now = over ? 'finished' : `at turn ${turn}`;
  switch (outcome.kind) {
    case 'added':
      return `The game has been added, ${now}. All of it is sound.`;
    case 'advanced':
      return outcome.fromTurn === turn
        ? 'The game has been brought up to date.'
        : outcome.fromTurn > turn
          ? `The game has been rolled back from turn ${outcome.fromTurn}, and is now ${now}.`
          : `The game has gone on from turn ${outcome.fromTurn}, and is now ${now}.`;
    case 'sealed':
      return `Turn ${turn} is open${hasSeat ? ' for your orders' : ''}.`;
    case 'resealed':
      return `Turn ${turn} has a new closer, or the closer a new device. Orders sent before may have been seen, and the old closer’s are no longer binding. Send yours again.`;
    case 'undone':
      return `In that file the game has been rolled back without this device’s consent, and is at turn ${outcome.fileTurn}. Here it is ${now}. The other copy is kept, under History.`;
    case 'ownSeat':
      return hasSeat
        ? 'You have the seat.'
        : 'Your request for a seat has had an answer, and needs more.';
    case 'seat':
      return 'That was about a change of seat.';
    case 'petition':
      return 'That was a request, or an answer to one.';
    case 'chat':
      return 'That brought new chat.';
    case 'duplicate':
      return `This device already has all of that. The game is ${now}.`;
    case 'orders':
    case 'sameOrders': {
      const from = listOf(outcome.seats.map((seat) => names[seat]));
      return `The orders from ${from} ${outcome.kind === 'orders' ? 'are in' : 'were already in'}.`;
    }
    case 'older':
      return outcome.fileTurn < turn
        ? `That is an older copy, at turn ${outcome.fileTurn}. This device has all of it, and is ${now}. Nothing has changed.`
        : `That copy is from before a rollback, a switch or a change of closer, which History lists. The game is ${now}, and nothing has changed.`;
    case 'diverged':
      return `That file and this device played turn ${outcome.splitTurn} differently. The file is at turn ${outcome.fileTurn}, and this device ${now}. ${people > 1 ? 'Agree with the others' : 'Choose'} which to go on with. The other is kept, under History.`;
    case 'recovered':
      return `In that file another device has taken over every seat, yours too, and is at turn ${outcome.fileTurn}. Use it only if you agreed to that. The other copy is kept, under History.`;
    case 'keptOurs':
      return `The game stays as it was, ${now}. The file’s history is kept, under History.`;
    case 'tookTheirs':
      return `The game now follows the file, ${now}. This device’s old history is kept, under History.`;
  }
}
