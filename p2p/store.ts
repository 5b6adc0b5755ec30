import type { Order } from '#core/orders/order.ts';
import type { Line } from './chat/line.ts';
import type { Bookmark } from './guest/bookmarks.ts';
import type { PublicKey } from './identity.ts';
import type { Invite } from './invite.ts';
import type { Lobby } from './lobby/lobby.ts';
import type { Genesis } from './log/genesis.ts';
import type { LogRecord, SignedJournal } from './log/record.ts';
import type { Position } from './log/position.ts';
import type { Petition } from './log/petition.ts';
import type { Seal } from './log/seal.ts';
import type { Ticket } from './log/ticket.ts';
import type { Heard } from './post/papers.ts';
import type { Pledge } from './succession/ballot.ts';
import type { Watch } from './watch/gallery.ts';

/** What makes a device a member of a game. Its key never leaves the device. */
export interface Membership extends Invite {
  /** Made afresh for each table, so that it opens no game but this one and its rematches. */
  readonly secretKey: Uint8Array;
  readonly name: string;
}

/** Everything that a device keeps of one game, by key. All of it is plain data. */
export interface Saved {
  membership: Membership;
  /** Whose game this is. A joiner learns it from the first lobby or genesis that it is sent. */
  founder: PublicKey;
  /** The host for whose history this device has given up its own, until it has caught up. */
  joining: PublicKey;
  /** Kept by its admin until launch. */
  lobby: Lobby;
  /** This device has had a seat in the lobby. */
  seated: true;
  /** By seat, on a shared device: a digest of the PIN asked for at its hand-off. */
  pins: Partial<Record<number, string>>;
  /** By seat. */
  bookmarks: Partial<Record<number, Bookmark>>;
  chat: readonly Line[];
  genesis: Genesis;
  [round: `round/${number}`]: LogRecord;
  /** The game as the last closed turn opened. Only a cache: the log is the truth. */
  snapshot: Omit<Position, 'genesis'>;
  ballot: Pledge;
  tickets: readonly Ticket[];
  petition: Petition;
  isBehind: boolean;
  /** By file: the closer's seal on the latest turn for which there has been one. */
  seal: Seal;
  /** By file: requests for a seat that lack the grants that they need, and the keys refused here. */
  claims: { open: readonly Ticket[]; declined: readonly PublicKey[] };
  /** By file: what the last game file to be imported held, and so need not be sent back. */
  heard: Heard;
  /** By file: names of the parcels that the player has sent. */
  sent: readonly string[];
  /** For the files that this device makes and opens. The passphrase is kept for a rematch. */
  lock: { passphrase: string; key: Uint8Array };
  watch: Watch;
  /** Game files of histories that the player chose to leave for another. */
  setAside: readonly { turn: number; file: Uint8Array }[];
  /** The host's copy of what it has acknowledged from a seat. */
  [seat: `journal/${number}`]: SignedJournal & { turn: number };
  /** A seat's own copy of its orders, kept until their turn closes. */
  [seat: `outbox/${number}`]: { turn: number; opened: number; orders: readonly Order[] };
}

export type Change = {
  [Key in keyof Saved]: [key: Key, value: Saved[Key] | undefined];
}[keyof Saved];

export interface GameStore {
  read<Key extends keyof Saved>(key: Key): Promise<Saved[Key] | undefined>;
  /** Resolves once every change is on disk. If it rejects, with a StoreError, none is. */
  write(...changes: Change[]): Promise<void>;
}

export class StoreError extends Error {}
