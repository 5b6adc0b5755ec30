import { randomBytes } from '@noble/hashes/utils.js';
import { TICK_MS } from '#p2p/limits.ts';
import type { NetworkCommand } from '#p2p/link/network.ts';
import { Session } from '#p2p/session.ts';
import type { Update } from '#p2p/status.ts';
import { saveSummary } from '../store/game-list.ts';
import { claimGame } from '../store/game-store.ts';

/** What an open game tells the page. */
export type GameEvent =
  | { kind: 'update'; update: Update }
  | { kind: 'network'; command: NetworkCommand }
  | { kind: 'closed' }
  | { kind: 'openedElsewhere' };

export interface OpenGame {
  readonly session: Session;
  close(isLeaving: boolean): Promise<void>;
}

/** Runs a stored game on the browser's clock, disk and randomness, until it is closed. */
export async function openGame(
  gameId: string,
  emit: (event: GameEvent) => void,
): Promise<OpenGame | undefined> {
  const onLost = (): void => emit({ kind: 'openedElsewhere' });
  const summarise = summariser(gameId);
  const session = await Session.open({
    store: await claimGame(gameId, onLost),
    randomBytes,
    nowMs: () => performance.now(),
    network: (command) => emit({ kind: 'network', command }),
    onUpdate: (update) => {
      emit({ kind: 'update', update });
      summarise(update);
    },
  });
  if (!session) return undefined;

  // The claim already stops an older tab from writing. This lets it say so without trying.
  const tabs = new BroadcastChannel(`game/${gameId}`);
  tabs.postMessage('opened');
  tabs.onmessage = onLost;
  const ticker = setInterval(() => session.tick(), TICK_MS);
  return {
    session,
    close: async (isLeaving) => {
      clearInterval(ticker);
      tabs.close();
      await session.close(isLeaving);
      emit({ kind: 'closed' });
    },
  };
}

/** Keeps the game's line in the list of games up to date. */
function summariser(gameId: string): (update: Update) => void {
  let saved = '';
  return ({ status: { seats, room, hosting, progress, unwatched, unread } }) => {
    const summary = {
      gameId,
      online: room !== null,
      players: seats.map(({ name, here, ready, team }) => ({ name, here, ready, team })),
      progress,
      unwatched,
      unread,
    };
    if (
      (!progress && !hosting && !seats.some(({ here }) => here)) ||
      JSON.stringify(summary) === saved
    )
      return;
    saved = JSON.stringify(summary);
    // A failing store is reported by the game's own writes; this one is tried again next time.
    saveSummary({ ...summary, playedAtMs: Date.now() }).catch(() => (saved = ''));
  };
}
