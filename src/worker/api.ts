import { randomBytes } from '@noble/hashes/utils.js';
import { generateMap, type GameMap } from '#core/map/generate.ts';
import type { MapSize, MapStyle } from '#core/rules/ruleset.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { exportGame } from '#p2p/files/game-file.ts';
import { acceptInvite, foundGame, newInvite, type NewGame } from '#p2p/founding.ts';
import { parseInvite } from '#p2p/invite.ts';
import type { NetworkEvent } from '#p2p/link/network.ts';
import { abandonHistory } from '#p2p/log/abandon.ts';
import { historyOf, type History } from '#p2p/log/history.ts';
import { foundRematch, rematchInvite } from '#p2p/rematch.ts';
import type { OpenReplica } from '#p2p/replica.ts';
import type { Session } from '#p2p/session.ts';
import { deleteGame, listGames } from '../store/game-list.ts';
import { claimGame, readSaved } from '../store/game-store.ts';
import { openGame, type GameEvent, type OpenGame } from './open-game.ts';

const SAMPLE_SEED = 7;

/** What a screen may ask of the open game's session. */
export type Intents = Pick<
  Session,
  | 'order'
  | 'takeChair'
  | 'setPin'
  | 'act'
  | 'move'
  | 'askForSeat'
  | 'answerClaim'
  | 'comeBack'
  | 'carryOn'
  | 'say'
  | 'markWatched'
  | 'markRead'
  | 'probeLinks'
>;

/**
 * A tab has one game open at a time. Each opening has a ticket, so that a word from a screen that is
 * on its way out cannot reach the game that has replaced it.
 */
let current: { ticket?: number; game: Promise<OpenGame | undefined> } = {
  game: Promise.resolve(undefined),
};

function replaceCurrent(
  isLeaving: boolean,
  ticket?: number,
  open?: () => Promise<OpenGame | undefined>,
): Promise<OpenGame | undefined> {
  const opened = current.game.then((game) => game?.close(isLeaving)).then(() => open?.());
  current = { ticket, game: opened.catch(() => undefined) };
  return opened;
}

async function sessionFor(ticket: number): Promise<Session> {
  const game = current.ticket === ticket ? await current.game : undefined;
  if (!game) throw new Error('The game is no longer open in this tab.');
  return game.session;
}

function begun({ replica }: Session): OpenReplica {
  if (!replica.opened) throw new Error('The game has not begun.');
  return replica.opened;
}

/** Everything that the page can ask of the worker. */
export const api = {
  deleteGame,

  /** Waits for a game that is closing, so as to list it as it was left. */
  listGames: () => current.game.then(listGames),

  /** A map such as these settings make. It is never the one that will be played. */
  sampleMap(size: MapSize, style: MapStyle, seats: number): GameMap {
    return generateMap(SAMPLE_SEED, STANDARD_RULES.sizes[size], style, seats);
  },

  /** Returns the new game's id. */
  async createGame(game: NewGame): Promise<string> {
    const invite = newInvite(Date.now(), randomBytes);
    await foundGame(await claimGame(invite.gameId), randomBytes, invite, game);
    return invite.gameId;
  },

  /** The game that an invite is for, and whether this device is in it; nothing if it is broken. */
  async readInvite(text: string): Promise<{ gameId: string; joined: boolean } | undefined> {
    const gameId = parseInvite(text)?.gameId;
    if (gameId === undefined) return undefined;
    // Not the membership alone: one made from a mistyped link must not shut out the right link.
    return { gameId, joined: (await readSaved(gameId, 'founder')) !== undefined };
  },

  async acceptInvite(text: string, name: string): Promise<void> {
    const invite = parseInvite(text);
    if (invite) await acceptInvite(await claimGame(invite.gameId), randomBytes, invite, name);
  },

  /** Returns false if this device has no such game. */
  async open(ticket: number, gameId: string, emit: (event: GameEvent) => void): Promise<boolean> {
    return (await replaceCurrent(false, ticket, () => openGame(gameId, emit))) !== undefined;
  },

  async close(ticket: number, isLeaving: boolean): Promise<void> {
    if (current.ticket === ticket) await replaceCurrent(isLeaving);
  },

  async intend(ticket: number, name: keyof Intents, args: unknown[]): Promise<unknown> {
    const session = await sessionFor(ticket);
    return (session[name] as (...args: unknown[]) => unknown).apply(session, args);
  },

  async history(ticket: number): Promise<History> {
    return historyOf(begun(await sessionFor(ticket)).ledger);
  },

  async exportGame(ticket: number): Promise<Uint8Array> {
    return exportGame(begun(await sessionFor(ticket)));
  },

  /** Game files of the histories that this device has left for another. */
  async abandoned(ticket: number): Promise<readonly Uint8Array[]> {
    return (await (await sessionFor(ticket)).device.store.read('abandoned')) ?? [];
  },

  /** Closes the game, which must then be opened again. */
  async abandonHistory(ticket: number): Promise<void> {
    const session = await sessionFor(ticket);
    const { otherSide } = session;
    if (!otherSide) throw new Error('The game is no longer split.');
    await replaceCurrent(false);
    await abandonHistory(session.device.store, begun(session), otherSide);
  },

  /** Returns the id of the rematch. An online game has only one, however often this is asked. */
  async rematch(ticket: number): Promise<string> {
    const session = await sessionFor(ticket);
    const { membership } = session.device;
    const invite = membership.online
      ? rematchInvite(membership)
      : newInvite(Date.now(), randomBytes);
    const store = await claimGame(invite.gameId);
    await foundRematch(begun(session).ledger, store, randomBytes, { ...membership, ...invite });
    return invite.gameId;
  },

  async network(ticket: number, event: NetworkEvent): Promise<void> {
    if (current.ticket === ticket) (await current.game)?.session.handle(event);
  },
};

export type WorkerApi = typeof api;
