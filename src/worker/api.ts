import { randomBytes } from '@noble/hashes/utils.js';
import type { Order } from '#core/orders/order.ts';
import { acceptInvite, foundGame, newInvite, type NewGame } from '#p2p/founding.ts';
import { parseInvite } from '#p2p/invite.ts';
import type { NetworkEvent } from '#p2p/link/network.ts';
import type { LobbyAction } from '#p2p/lobby/lobby.ts';
import { deleteGame, listGames } from '../store/game-list.ts';
import { claimGame, readSaved } from '../store/game-store.ts';
import { openGame, type GameEvent, type OpenGame } from './open-game.ts';

/** A tab has one game open at a time. Held as a promise, so that opening and closing keep order. */
let current: Promise<OpenGame | undefined> = Promise.resolve(undefined);

function replaceCurrent(next?: () => Promise<OpenGame | undefined>): Promise<OpenGame | undefined> {
  const opened = current.then((game) => game?.close()).then(() => next?.());
  current = opened.catch(() => undefined);
  return opened;
}

/** Everything that the page can ask of the worker. */
export const api = {
  listGames,
  deleteGame,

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
    return { gameId, joined: (await readSaved(gameId, 'host')) !== undefined };
  },

  async acceptInvite(text: string, name: string): Promise<void> {
    const invite = parseInvite(text);
    if (invite) await acceptInvite(await claimGame(invite.gameId), randomBytes, invite, name);
  },

  /** Returns false if this device has no such game. */
  async open(gameId: string, emit: (event: GameEvent) => void): Promise<boolean> {
    return (await replaceCurrent(() => openGame(gameId, emit))) !== undefined;
  },

  async close(): Promise<void> {
    await replaceCurrent();
  },

  async order(turn: number, orders: readonly Order[]): Promise<void> {
    await (await current)?.session.order(turn, orders);
  },

  async act(action: LobbyAction): Promise<void> {
    await (await current)?.session.act(action);
  },

  async network(event: NetworkEvent): Promise<void> {
    (await current)?.session.handle(event);
  },
};

export type WorkerApi = typeof api;
