import { randomBytes } from '@noble/hashes/utils.js';
import { generateMap, type GameMap } from '#core/map/generate.ts';
import type { Order } from '#core/orders/order.ts';
import type { MapSize, MapStyle } from '#core/rules/ruleset.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { exportGame } from '#p2p/files/game-file.ts';
import { acceptInvite, foundGame, newInvite, type NewGame } from '#p2p/founding.ts';
import { parseInvite } from '#p2p/invite.ts';
import type { NetworkEvent } from '#p2p/link/network.ts';
import type { LobbyAction } from '#p2p/lobby/lobby.ts';
import { historyOf, type History } from '#p2p/log/history.ts';
import { foundRematch, rematchInvite } from '#p2p/rematch.ts';
import type { Session } from '#p2p/session.ts';
import { deleteGame, listGames } from '../store/game-list.ts';
import { claimGame, readSaved } from '../store/game-store.ts';
import { openGame, type GameEvent, type OpenGame } from './open-game.ts';

const SAMPLE_SEED = 7;

/**
 * A tab has one game open at a time. Each opening has a ticket, so that a word from a screen that is
 * on its way out cannot reach the game that has replaced it.
 */
let current: { ticket?: number; game: Promise<OpenGame | undefined> } = {
  game: Promise.resolve(undefined),
};

function replaceCurrent(
  ticket?: number,
  open?: () => Promise<OpenGame | undefined>,
): Promise<OpenGame | undefined> {
  const opened = current.game.then((game) => game?.close()).then(() => open?.());
  current = { ticket, game: opened.catch(() => undefined) };
  return opened;
}

async function sessionFor(ticket: number): Promise<Session> {
  const game = current.ticket === ticket ? await current.game : undefined;
  if (!game) throw new Error('The game is no longer open in this tab.');
  return game.session;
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
    return { gameId, joined: (await readSaved(gameId, 'host')) !== undefined };
  },

  async acceptInvite(text: string, name: string): Promise<void> {
    const invite = parseInvite(text);
    if (invite) await acceptInvite(await claimGame(invite.gameId), randomBytes, invite, name);
  },

  /** Returns false if this device has no such game. */
  async open(ticket: number, gameId: string, emit: (event: GameEvent) => void): Promise<boolean> {
    return (await replaceCurrent(ticket, () => openGame(gameId, emit))) !== undefined;
  },

  async close(ticket: number): Promise<void> {
    if (current.ticket === ticket) await replaceCurrent();
  },

  async order(ticket: number, seat: number, turn: number, orders: readonly Order[]): Promise<void> {
    await (await sessionFor(ticket)).order(seat, turn, orders);
  },

  async takeChair(ticket: number, seat: number, pin: string): Promise<void> {
    await (await sessionFor(ticket)).takeChair(seat, pin);
  },

  async setPin(ticket: number, seat: number, pin: string | null): Promise<void> {
    await (await sessionFor(ticket)).setPin(seat, pin);
  },

  async act(ticket: number, action: LobbyAction): Promise<void> {
    await (await sessionFor(ticket)).act(action);
  },

  async say(ticket: number, seat: number, text: string): Promise<boolean> {
    return (await sessionFor(ticket)).say(seat, text);
  },

  async markWatched(ticket: number, seat: number, turn: number): Promise<void> {
    await (await sessionFor(ticket)).markWatched(seat, turn);
  },

  async markRead(ticket: number, seat: number): Promise<void> {
    await (await sessionFor(ticket)).markRead(seat);
  },

  async history(ticket: number): Promise<History> {
    return historyOf((await sessionFor(ticket)).replica.ledger);
  },

  async exportGame(ticket: number): Promise<Uint8Array> {
    return exportGame((await sessionFor(ticket)).replica);
  },

  /** Returns the id of the rematch. An online game has only one, however often this is asked. */
  async rematch(ticket: number): Promise<string> {
    const session = await sessionFor(ticket);
    const { membership, store } = session.device;
    const invite = membership.online
      ? rematchInvite(membership)
      : newInvite(Date.now(), randomBytes);
    await foundRematch(store, await claimGame(invite.gameId), randomBytes, {
      ...membership,
      ...invite,
    });
    await session.announceRematch();
    return invite.gameId;
  },

  async network(ticket: number, event: NetworkEvent): Promise<void> {
    if (current.ticket === ticket) (await current.game)?.session.handle(event);
  },
};

export type WorkerApi = typeof api;
