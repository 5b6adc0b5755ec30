import type { Order } from '#core/orders/order.ts';
import type { Observation } from '#core/view/observation.ts';
import type { PlayerView } from '#core/view/view.ts';
import type { Remark } from './chat/transcript.ts';
import type { HandOff } from './guest/chair.ts';
import type { PublicKey } from './identity.ts';
import type { LobbyFault } from './lobby/lobby.ts';
import type { Settings } from './lobby/settings.ts';
import type { Difference } from './log/difference.ts';
import type { RecordFault } from './log/faults.ts';
import type { Player } from './log/genesis.ts';
import type { Mode } from './log/mode.ts';
import type { Decree, Tally } from './log/petition.ts';
import type { Claim } from './log/ticket.ts';
import type { Errand } from './post/errands.ts';
import type { Doorway, MessageRefusal, OrderRefusal } from './wire/messages.ts';
import type { Times } from './wire/roll.ts';

export type Connection = 'noServer' | 'seekingHost' | 'dialling' | 'connected';

/** Something that stops the game for as long as it lasts. */
export type Trouble =
  | { kind: 'notSaved'; detail: string }
  | { kind: 'fault'; detail: string }
  | { kind: 'otherVersion'; ours: number; theirs: number }
  | { kind: 'badRecord'; turn: number; fault: RecordFault; difference: Difference | null }
  | { kind: 'otherHistory' };

/** Something that the player should be told once. */
export type Notice =
  | { kind: 'refused'; reason: OrderRefusal | MessageRefusal | 'locked' | 'moving' }
  | { kind: 'orderNotSaved' }
  | { kind: 'wrongPin' }
  | { kind: 'chatFull' }
  | { kind: 'noHost' }
  /** With no name, it is this device. */
  | { kind: 'newHost'; name: string | null }
  | {
      kind: 'seatChanged';
      name: string;
      how: 'joined' | 'moved' | 'left' | 'toBot' | 'back' | 'timedOut';
    }
  /** With no name, this device asked for it, or one with no seat. */
  | { kind: 'decreed'; decree: Decree; name: string | null }
  | { kind: 'petitionRefused'; decree: Decree }
  /** The turn closed without some of this seat's orders. */
  | { kind: 'ordersMissed'; turn: number; count: number };

export type SeatStatus = Player & {
  /** Played on this device. */
  readonly here: boolean;
  readonly connected: boolean;
  /** A bot is playing for them until they return. */
  readonly standIn: boolean;
  /** The last turn closed without their commit. */
  readonly timedOut: boolean;
  readonly hasLeft: boolean;
  /** It waits for its player to take it. */
  readonly isVacant: boolean;
  /** It was vacant, and has been taken during this turn. */
  readonly isSigningIn: boolean;
  /** In the lobby, ready to launch; in the game, committed; after it, gone to the rematch. */
  readonly ready: boolean;
};

type Seating = readonly Pick<SeatStatus, 'here'>[];

export function hasSeatHere(seats: Seating): boolean {
  return seats.some(({ here }) => here);
}

/** Whether a turn or a petition is waiting for any of this device's seats. */
export function isAwaitedHere(seats: Seating, awaited: readonly number[] = []): boolean {
  return awaited.some((seat) => seats[seat].here);
}

export function isSharedDevice(seats: Seating): boolean {
  return seats.filter(({ here }) => here).length > 1;
}

/** Everything about a game that a screen shows, apart from the board. */
export interface Status {
  readonly hosting: boolean;
  /** Null until this device is in step with one. */
  readonly host: { readonly key: PublicKey; readonly name: string } | null;
  /** False while the host has too few players with it to close a turn. */
  readonly quorate: boolean;
  /** Null while it has no use for the network. */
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
    readonly mode: Mode;
    readonly decrees: number;
    readonly awaited: readonly number[];
    /** Bots are standing in for everyone who is still playing. */
    readonly isDeserted: boolean;
    /** Once it is over: whose device will open a rematch's lobby, if they have a seat. */
    readonly rematchSeat: number | null;
  } | null;
  /** As the host last told them. */
  readonly times: Times | null;
  /** What a device with no seat is told of a game under way. */
  readonly doorway: Doorway | null;
  /** Those who are asking for a seat, and have not had this device's answer. */
  readonly claims: readonly Claim[];
  /** What somebody has asked to change, until it is done. */
  readonly petition: {
    readonly decree: Decree;
    readonly standing: Tally['standing'];
    /** The asker's first seat, and those of all whose answer it needs. */
    readonly by: number | null;
    readonly awaited: readonly number[];
  } | null;
  /** The files that this device owes. There may be one after a game has gone on to another mode. */
  readonly errands: readonly Errand[];
  /** By file: whether the closer's orders are in, and when the others' are due. */
  readonly seal: { readonly dueAtMs: number | null } | null;
  readonly hasPassphrase: boolean;
  /** Whether this device has, or ever had, a seat. */
  readonly hasPlayed: boolean;
  /** This device's watch link. Only the seat that it shows is told the pass. */
  readonly gallery: {
    readonly room: string;
    readonly seat: number;
    readonly delay: number;
    readonly pass: string | null;
    readonly spectators: number;
  } | null;
  /** The names of players who hold another history of the game. */
  readonly dissenters: readonly string[];
  /** The names of those on whose devices a turn has come out differently. */
  readonly differing: readonly string[];
  readonly lobby: {
    readonly isAdmin: boolean;
    readonly isBanned: boolean;
    readonly hasBanned: boolean;
    readonly adminName: string;
    readonly code: string;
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
    /** Not for spectators, since it changes with things that the seat has not seen. */
    readonly turnHash?: string;
  } | null;
}

export interface Update {
  readonly status: Status;
  /** Sent only when the turn or the seat has changed. Null takes the last one away. */
  readonly picture?: Picture | null;
  /** All that the seat can read, sent only when that has changed. */
  readonly chat?: readonly Remark[];
  readonly notices: readonly Notice[];
}
