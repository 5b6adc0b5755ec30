import { proxy } from 'comlink';
import type { Order } from '#core/orders/order.ts';
import { messageOf } from '#p2p/result.ts';
import type { GameEvent } from '../worker/open-game.ts';
import type { History, Line, LobbyAction, Notice, Picture, Status } from './types.ts';
import { Uplink } from './uplink.svelte.ts';
import { worker } from './worker.ts';

export type Unavailable =
  { kind: 'notHere' } | { kind: 'openedElsewhere' } | { kind: 'unreadable'; detail: string };

let ticketsIssued = 0;

/** The page's door to one open game: intents go in, and one seat's picture comes out. */
export class GameClient {
  status: Status | undefined = $state.raw();
  picture: Picture | undefined = $state.raw();
  chat: readonly Line[] = $state.raw([]);
  uplink: Uplink | undefined = $state.raw();
  unavailable: Unavailable | undefined = $state.raw();
  private readonly ticket = ++ticketsIssued;
  private closed = false;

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

  /** Gives orders for the turn that the player is looking at. */
  order(...orders: Order[]): void {
    const view = this.picture?.view;
    // A Svelte proxy cannot be posted to a worker.
    const plain = $state.snapshot(orders);
    if (view) void worker.then((remote) => remote.order(this.ticket, view.seat, view.turn, plain));
  }

  takeChair(seat: number, pin: string): void {
    void worker.then((remote) => remote.takeChair(this.ticket, seat, pin));
  }

  setPin(seat: number, pin: string | null): void {
    void worker.then((remote) => remote.setPin(this.ticket, seat, pin));
  }

  act(action: LobbyAction): void {
    void worker.then((remote) => remote.act(this.ticket, action));
  }

  /** Says whether the line was kept. */
  say(seat: number, text: string): Promise<boolean> {
    return worker.then((remote) => remote.say(this.ticket, seat, text));
  }

  markWatched(seat: number, turn: number): void {
    void worker.then((remote) => remote.markWatched(this.ticket, seat, turn));
  }

  markRead(seat: number): void {
    void worker.then((remote) => remote.markRead(this.ticket, seat));
  }

  history(): Promise<History> {
    return worker.then((remote) => remote.history(this.ticket));
  }

  exportGame(): Promise<Uint8Array> {
    return worker.then((remote) => remote.exportGame(this.ticket));
  }

  /** Returns the new game's id. */
  rematch(): Promise<string> {
    return worker.then((remote) => remote.rematch(this.ticket));
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.uplink?.close();
    void worker.then((remote) => remote.close(this.ticket));
  }

  private receive(event: GameEvent): void {
    if (this.closed) return;
    if (event.kind === 'network') return this.uplink?.carryOut(event.command);
    if (event.kind === 'openedElsewhere') {
      this.unavailable = { kind: 'openedElsewhere' };
      return this.close();
    }
    const { status, picture, chat, notices } = event.update;
    this.status = status;
    if (chat) this.chat = chat;
    if (picture !== undefined) this.picture = picture ?? undefined;
    if (status.room) {
      this.uplink ??= new Uplink(status.room.name, (heard) => {
        void worker.then((remote) => remote.network(this.ticket, heard));
      });
    }
    notices.forEach(this.onNotice);
  }
}
