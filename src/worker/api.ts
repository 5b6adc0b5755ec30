import { randomBytes } from '@noble/hashes/utils.js';
import { generateMap, type GameMap } from '#core/map/generate.ts';
import type { MapSize, MapStyle } from '#core/rules/ruleset.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { toText } from '#p2p/files/text.ts';
import { acceptInvite, foundGame, newInvite, type NewGame } from '#p2p/founding.ts';
import type { Intents } from '#p2p/intents.ts';
import { parseInvite } from '#p2p/invite.ts';
import type { NetworkEvent } from '#p2p/link/network.ts';
import { abandonHistory } from '#p2p/log/abandon.ts';
import { annalsOf, type Annal } from '#p2p/log/annals.ts';
import { hindsightOf, historyOf, type History } from '#p2p/log/history.ts';
import type { Errand } from '#p2p/post/errands.ts';
import { foundRematch, rematchInvite } from '#p2p/rematch.ts';
import type { OpenReplica } from '#p2p/replica.ts';
import type { Session } from '#p2p/session.ts';
import type { Picture } from '#p2p/status.ts';
import type { Saved } from '#p2p/store.ts';
import { deleteGame, listGames } from '../store/game-list.ts';
import { claimGame, readSaved } from '../store/game-store.ts';
import { parcelsIn, takeIn } from './importing.ts';
import { openGame, type GameEvent, type OpenGame } from './open-game.ts';
import { openWatch, type OpenWatch, type WatchEvent } from './open-watch.ts';

const SAMPLE_SEED = 7;

/**
 * A tab has one game open at a time. Each opening has a ticket, so that a word from a screen that is
 * on its way out cannot reach the game that has replaced it.
 */
let current: { ticket?: number; game: Promise<OpenGame | undefined> } = {
  game: Promise.resolve(undefined),
};

/** By pass. */
const watches = new Map<string, OpenWatch>();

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
  parcelsIn,

  /** Whatever game is open is closed first, since the parcel may be for it. */
  importParcel: (...args: Parameters<typeof takeIn>) =>
    replaceCurrent(false).then(() => takeIn(...args)),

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
    const { intents } = await sessionFor(ticket);
    return (intents[name] as (...args: unknown[]) => unknown).apply(intents, args);
  },

  async history(ticket: number): Promise<History> {
    return historyOf(begun(await sessionFor(ticket)).ledger);
  },

  async hindsight(ticket: number, turn: number, seat: number | null): Promise<Picture> {
    return hindsightOf(begun(await sessionFor(ticket)).ledger, turn, seat);
  },

  async annals(ticket: number): Promise<Annal[]> {
    const { ledger } = begun(await sessionFor(ticket));
    return annalsOf(ledger.position.genesis, await ledger.records());
  },

  async parcel(ticket: number, what: Errand['what']): Promise<{ bytes: Uint8Array; text: string }> {
    const bytes = await (await sessionFor(ticket)).intents.parcel(what);
    return { bytes, text: toText(bytes) };
  },

  /** Game files of the histories that this device has left for another. */
  async setAside(ticket: number): Promise<Saved['setAside']> {
    return (await (await sessionFor(ticket)).device.store.read('setAside')) ?? [];
  },

  /** Closes the game, which must then be opened again. */
  async abandonHistory(ticket: number): Promise<void> {
    const session = await sessionFor(ticket);
    const { otherSide } = session;
    if (!otherSide) throw new Error('The game is no longer split.');
    await replaceCurrent(false);
    await abandonHistory(session.device, begun(session), otherSide);
  },

  /** Returns the id of the rematch. An online game has only one, however often this is asked. */
  async rematch(ticket: number): Promise<string> {
    const session = await sessionFor(ticket);
    const { membership } = session.device;
    const invite =
      session.replica.mode.kind === 'live'
        ? rematchInvite(membership)
        : newInvite(Date.now(), randomBytes);
    const store = await claimGame(invite.gameId);
    const { ledger, post } = begun(session);
    await foundRematch(
      ledger,
      store,
      randomBytes,
      { ...membership, ...invite },
      post.saved.lock?.passphrase,
    );
    return invite.gameId;
  },

  async network(ticket: number, room: string, event: NetworkEvent): Promise<void> {
    if (current.ticket === ticket) (await current.game)?.handle(room, event);
  },

  /** Returns the room to join, or nothing if the link is broken. */
  watch(pass: string, emit: (event: WatchEvent) => void): string | undefined {
    const watch = openWatch(pass, emit);
    if (watch) watches.set(pass, watch);
    return watch?.room;
  },

  watchNetwork(pass: string, event: NetworkEvent): void {
    watches.get(pass)?.spectator.handle(event);
  },

  stopWatching(pass: string): void {
    watches.get(pass)?.close();
    watches.delete(pass);
  },
};

export type WorkerApi = typeof api;
