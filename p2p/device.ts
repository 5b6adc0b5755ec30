import type { Identity } from './identity.ts';
import type { Invite } from './invite.ts';
import type { GameStore, Membership } from './store.ts';

export type RandomBytes = (length: number) => Uint8Array;

/** One device's place in one game, and the means that it has been handed. */
export interface Device {
  readonly membership: Membership;
  readonly identity: Identity;
  readonly store: GameStore;
  readonly randomBytes: RandomBytes;
}

/** What it takes to make a link. */
export type Credentials = Pick<Device, 'identity' | 'randomBytes'> & {
  readonly membership: Invite;
};
