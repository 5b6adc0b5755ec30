import { randomBytes } from '@noble/hashes/utils.js';
import { roomName } from '#p2p/invite.ts';
import { TICK_MS } from '#p2p/limits.ts';
import type { Network, NetworkCommand, NetworkEvent } from '#p2p/link/network.ts';
import { Session } from '#p2p/session.ts';
import { hasSeatHere, type Update } from '#p2p/status.ts';
import { saveSummary } from '../store/game-list.ts';
import { claimGame, readSaved } from '../store/game-store.ts';

/** What an open game tells the page. */
export type GameEvent =
  | { kind: 'update'; update: Update }
  | { kind: 'network'; room: string; command: NetworkCommand }
  | { kind: 'closed' }
  | { kind: 'openedElsewhere' };

export interface OpenGame {
  readonly session: Session;
  handle(room: string, event: NetworkEvent): void;
  close(isLeaving: boolean): Promise<void>;
}

/** Runs a stored game on the browser's clock, disk and randomness, until it is closed. */
export async function openGame(
  gameId: string,
  emit: (event: GameEvent) => void,
): Promise<OpenGame | undefined> {
  const onLost = (): void => emit({ kind: 'openedElsewhere' });
  const membership = await readSaved(gameId, 'membership');
  if (!membership) return undefined;
  const ownRoom = roomName(membership);
  const networkIn =
    (room: string): Network =>
    (command) =>
      emit({ kind: 'network', room, command });
  const summarise = summariser(gameId);
  const session = await Session.open({
    store: await claimGame(gameId, onLost),
    randomBytes,
    nowMs: () => performance.now(),
    dateMs: () => Date.now(),
    network: networkIn(ownRoom),
    galleryNetwork: networkIn,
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
    handle: (room, event) =>
      room === ownRoom ? session.handle(event) : session.handleGallery(room, event),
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
  return ({ status: { seats, hosting, progress, errands, unwatched, unread } }) => {
    const summary = {
      gameId,
      owesFile: progress?.mode.kind === 'file' && errands.some(({ isSent }) => !isSent),
      players: seats.map(({ name, here, ready, team }) => ({ name, here, ready, team })),
      progress,
      unwatched,
      unread,
    };
    if ((!progress && !hosting && !hasSeatHere(seats)) || JSON.stringify(summary) === saved) return;
    saved = JSON.stringify(summary);
    // A failing store is reported by the game's own writes; this one is tried again next time.
    saveSummary({ ...summary, playedAtMs: Date.now() }).catch(() => (saved = ''));
  };
}
