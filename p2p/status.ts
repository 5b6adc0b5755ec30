import type { Order } from '#core/orders/order.ts';
import type { Observation } from '#core/view/observation.ts';
import type { PlayerView } from '#core/view/view.ts';
import type { Line } from './chat/line.ts';
import type { HandOff } from './guest/chair.ts';
import type { LobbyFault } from './lobby/lobby.ts';
import type { Settings } from './lobby/settings.ts';
import type { RecordFault } from './log/faults.ts';
import type { Player } from './log/genesis.ts';

import type { MessageRefusal, OrderRefusal } from './wire/messages.ts';

export type Connection = 'noServer' | 'seekingHost' | 'dialling' | 'connected';

/** Something that stops the game for as long as it lasts. */
export type Trouble =
  | { kind: 'notSaved'; detail: string }
  | { kind: 'fault'; detail: string }
  | { kind: 'startedWithout' }
  | { kind: 'otherVersion'; ours: number; theirs: number }
  | { kind: 'badRecord'; turn: number; fault: RecordFault }
  | { kind: 'otherHistory' };

/** Something that the player should be told once. */
export type Notice =
  | { kind: 'refused'; reason: OrderRefusal | MessageRefusal }
  | { kind: 'orderNotSaved' }
  | { kind: 'wrongPin' }
  | { kind: 'chatFull' }
  /** The turn closed without some of this seat's orders. */
  | { kind: 'ordersMissed'; turn: number; count: number; acknowledged: boolean };

export type SeatStatus = Player & {
  /** Played on this device. */
  readonly here: boolean;
  readonly connected: boolean;
  /** In the lobby, ready to launch; in the game, committed; after it, gone to the rematch. */
  readonly ready: boolean;
};

export function isSharedDevice(seats: readonly Pick<SeatStatus, 'here'>[]): boolean {
  return seats.filter(({ here }) => here).length > 1;
}

/** Everything about a game that a screen shows, apart from the board. */
export interface Status {
  readonly hosting: boolean;
  /** Null in a game that is not online. */
  readonly room: { readonly invite: string; readonly name: string } | null;
  readonly connection: Connection;
  readonly seats: readonly SeatStatus[];
  /** The seat that is looking. On a shared device there is none during a hand-off. */
  readonly seat: number | null;
  readonly handOff: HandOff | null;
  readonly hasPin: boolean;
  /** Null until the game has begun. */
  readonly progress: {
    readonly turn: number;
    readonly over: boolean;
    readonly awaited: readonly number[];
  } | null;
  readonly lobby: {
    readonly isAdmin: boolean;
    readonly settings: Settings;
    readonly obstacle: LobbyFault | null;
  } | null;
  /** This seat's orders for the open turn. All of them are on disk. */
  readonly orders: readonly Order[];
  readonly unacknowledged: number;
  /** The turn takes no more orders, and waits for a quorum to store it. */
  readonly closing: boolean;
  readonly trouble: Trouble | null;
  /** The seat that is looking, or is next to, has not seen the last turn played back. */
  readonly unwatched: boolean;
  /** How many lines of others' chat that seat has not read. */
  readonly unread: number;
}

/** The game as one seat knows it, and how it came to be so. */
export interface Picture {
  readonly view: PlayerView;
  readonly lastTurn: {
    readonly before: PlayerView;
    readonly stream: readonly Observation[];
    readonly turnHash: string;
  } | null;
}

export interface Update {
  readonly status: Status;
  /** Sent only when the turn or the seat has changed. Null takes the last one away. */
  readonly picture?: Picture | null;
  /** All of it, sent only when it has grown. */
  readonly chat?: readonly Line[];
  readonly notices: readonly Notice[];
}
