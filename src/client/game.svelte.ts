import { proxy } from 'comlink';
import type { Order } from '#core/orders/order.ts';
import type { GameEvent } from '../worker/open-game.ts';
import type { LobbyAction, Notice, Picture, Status } from './types.ts';
import { Uplink } from './uplink.svelte.ts';
import { worker } from './worker.ts';

export type Unavailable =
  { kind: 'notHere' } | { kind: 'openedElsewhere' } | { kind: 'unreadable'; detail: string };

/** The page's door to one open game: intents go in, and one seat's picture comes out. */
export class GameClient {
  status: Status | undefined = $state.raw();
  picture: Picture | undefined = $state.raw();
  uplink: Uplink | undefined = $state.raw();
  unavailable: Unavailable | undefined = $state.raw();
  private closed = false;

  constructor(
    gameId: string,
    private readonly onNotice: (notice: Notice) => void,
  ) {
    const listener = proxy((event: GameEvent) => this.receive(event));
    worker
      .then((remote) => remote.open(gameId, listener))
      .then((found) => {
        if (!found) this.unavailable = { kind: 'notHere' };
      })
      .catch((error: unknown) => {
        const detail = error instanceof Error ? error.message : String(error);
        this.unavailable = { kind: 'unreadable', detail };
      });
  }

  /** Gives orders for the turn that the player is looking at. */
  order(...orders: Order[]): void {
    const turn = this.picture?.view.turn;
    // A Svelte proxy cannot be posted to a worker.
    const plain = $state.snapshot(orders);
    if (turn !== undefined) void worker.then((remote) => remote.order(turn, plain));
  }

  act(action: LobbyAction): void {
    void worker.then((remote) => remote.act(action));
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.uplink?.close();
    void worker.then((remote) => remote.close());
  }

  private receive(event: GameEvent): void {
    if (this.closed) return;
    if (event.kind === 'network') return this.uplink?.carryOut(event.command);
    if (event.kind === 'openedElsewhere') {
      this.unavailable = { kind: 'openedElsewhere' };
      return this.close();
    }
    const { status, picture, notices } = event.update;
    this.status = status;
    if (picture) this.picture = picture;
    if (status.room) {
      this.uplink ??= new Uplink(status.room.name, (heard) => {
        void worker.then((remote) => remote.network(heard));
      });
    }
    notices.forEach(this.onNotice);
  }
}
