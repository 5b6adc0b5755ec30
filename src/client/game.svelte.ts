import { proxy } from 'comlink';
import type { Order } from '#core/orders/order.ts';
import type { Intents } from '#p2p/intents.ts';
import { messageOf } from '#p2p/result.ts';
import type { Saved } from '#p2p/store.ts';
import type { GameEvent } from '../worker/open-game.ts';
import { Rooms } from './rooms.svelte.ts';
import type { Annal, Errand, History, Notice, Picture, Remark, Server, Status } from './types.ts';
import { worker } from './worker.ts';

export type Unavailable =
  { kind: 'notHere' } | { kind: 'openedElsewhere' } | { kind: 'unreadable'; detail: string };

type Answer<Name extends keyof Intents> = Awaited<ReturnType<Intents[Name]>>;

let ticketsIssued = 0;

/** The page's door to one open game: intents go in, and one seat's picture comes out. */
export class GameClient {
  status: Status | undefined = $state.raw();
  picture: Picture | undefined = $state.raw();
  chat: readonly Remark[] = $state.raw([]);
  /** When the status's times were told, by `Date.now`. */
  timesAtMs = $state(0);
  unavailable: Unavailable | undefined = $state.raw();
  private readonly ticket = ++ticketsIssued;
  private closed = false;
  readonly rooms = new Rooms((room, heard) => {
    void worker.then((remote) => remote.network(this.ticket, room, heard));
  });

  constructor(
    readonly gameId: string,
    private readonly onNotice: (notice: Notice) => void,
  ) {
    const listener = proxy((event: GameEvent) => this.receive(event));
    worker
      .then((remote) => remote.open(this.ticket, gameId, listener))
      .then((found) => {
        if (!found) this.unavailable = { kind: 'notHere' };
      })
      .catch((error: unknown) => {
        this.unavailable = { kind: 'unreadable', detail: messageOf(error) };
      });
  }

  /** Known once the game's room has been reached. */
  get server(): Server | undefined {
    return this.rooms.get(this.status?.room?.name)?.server;
  }

  /** Calls the session in the worker. */
  ask<Name extends keyof Intents>(
    name: Name,
    ...args: Parameters<Intents[Name]>
  ): Promise<Answer<Name>> {
    // A Svelte proxy cannot be posted to a worker.
    const plain = $state.snapshot(args as unknown[]);
    return worker.then((remote) => remote.intend(this.ticket, name, plain)) as Promise<
      Answer<Name>
    >;
  }

  /** The same, where the answer will come as a change of status. */
  tell<Name extends keyof Intents>(name: Name, ...args: Parameters<Intents[Name]>): void {
    void this.ask(name, ...args);
  }

  /** Gives orders for the turn that the player is looking at. */
  order(...orders: Order[]): void {
    const view = this.picture?.view;
    if (view) this.tell('order', view.seat, view.turn, orders);
  }

  history(): Promise<History> {
    return worker.then((remote) => remote.history(this.ticket));
  }

  /** A finished game as a turn opened, for any seat or with none for no fog. */
  hindsight(turn: number, seat: number | null): Promise<Picture> {
    return worker.then((remote) => remote.hindsight(this.ticket, turn, seat));
  }

  annals(): Promise<Annal[]> {
    return worker.then((remote) => remote.annals(this.ticket));
  }

  parcel(what: Errand['what']): Promise<{ bytes: Uint8Array; text: string }> {
    return worker.then((remote) => remote.parcel(this.ticket, what));
  }

  setAside(): Promise<Saved['setAside']> {
    return worker.then((remote) => remote.setAside(this.ticket));
  }

  abandonHistory(): Promise<void> {
    return worker.then((remote) => remote.abandonHistory(this.ticket));
  }

  /** Returns the new game's id. */
  rematch(): Promise<string> {
    return worker.then((remote) => remote.rematch(this.ticket));
  }

  /** A player who is leaving the game, and not only closing it, lets a bot stand in for them. */
  close(isLeaving = false): void {
    if (this.closed) return;
    this.closed = true;
    void worker.then((remote) => remote.close(this.ticket, isLeaving));
  }

  private receive(event: GameEvent): void {
    // The links outlast the screen, for as long as it takes to say goodbye on them.
    if (event.kind === 'network') return this.rooms.carryOut(event.room, event.command);
    if (event.kind === 'closed') return this.rooms.close();
    if (this.closed) return;
    if (event.kind === 'openedElsewhere') {
      this.unavailable = { kind: 'openedElsewhere' };
      return this.close();
    }
    const { status, picture, chat, notices } = event.update;
    if (JSON.stringify(status.times) !== JSON.stringify(this.status?.times))
      this.timesAtMs = Date.now();
    this.status = status;
    if (chat) this.chat = chat;
    if (picture !== undefined) this.picture = picture ?? undefined;
    this.rooms.keepTo([status.room?.name ?? [], status.gallery?.room ?? []].flat());
    notices.forEach(this.onNotice);
  }
}
