import { isAwaitedHere, isSharedDevice, type GameSummary } from '../../client/types.ts';
import { listOf } from './grammar.ts';
import { MODE_NAMES, modeName } from './modes.ts';

export function awaitsOrders({ players, progress, owesFile }: GameSummary): boolean {
  return owesFile || isAwaitedHere(players, progress?.awaited);
}

/** Friends who are waiting come before bots, and then the game that was played last. */
export function nextAwaiting(games: readonly GameSummary[]): GameSummary | undefined {
  const waiting = games.filter(awaitsOrders);
  return waiting.find(({ progress }) => progress?.mode.kind !== 'local') ?? waiting.at(0);
}

export function describeGame(game: GameSummary): string {
  const { players, progress, owesFile } = game;
  const isShared = isSharedDevice(players);
  const mode = progress ? modeName(progress.mode, isShared) : MODE_NAMES.live;
  if (owesFile)
    return `${mode}, ${progress?.over ? 'finished' : `turn ${progress?.turn ?? 1}`}. You have a file to send.`;
  if (!progress || progress.over) return `${mode}, ${progress ? 'finished' : 'in the lobby'}.`;
  const awaited = progress.awaited.map((seat) => players[seat]);
  const names = listOf(awaited.map(({ name, here }) => (here && !isShared ? 'you' : name)));
  const hasCommitted = !awaitsOrders(game) && players.some(({ here, ready }) => here && ready);
  const parts = [
    `${mode}, turn ${progress.turn}.`,
    hasCommitted && 'You have committed.',
    names && `Waiting for ${names}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

/** The time if it was today, and otherwise the day. */
export function whenPlayed({ playedAtMs }: GameSummary, now: Date): string {
  const played = new Date(playedAtMs);
  return played.toDateString() === now.toDateString()
    ? played.toLocaleTimeString([], { timeStyle: 'short' })
    : played.toLocaleDateString([], { day: 'numeric', month: 'short' });
}
