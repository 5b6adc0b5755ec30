/** Direct is a WebRTC data channel, perhaps by way of TURN. The relay is the signalling server. */
export type Route = 'direct' | 'relay';

/** Where a device can be dialled by each route. Both are new on every visit. */
export interface Address {
  readonly relay: string;
  readonly direct: string | null;
}

/**
 * All that a game asks of the network. The browser does it on the main thread, where WebRTC lives,
 * and passes the bytes through unread. Pipes are known by numbers that the network gives them.
 */
export type NetworkCommand =
  /** Tells everyone in the room, by way of the signalling server. */
  | { kind: 'announce'; data: Uint8Array }
  | { kind: 'dial'; route: Route; to: string }
  | { kind: 'send'; pipe: number; frame: Uint8Array }
  | { kind: 'hangUp'; pipe: number };

export type NetworkEvent =
  /** Null while the signalling server is out of reach. */
  | { kind: 'address'; address: Address | null }
  | { kind: 'announced'; data: Uint8Array }
  /** `dialled` is the address that was, or null if this end answered. */
  | { kind: 'opened'; pipe: number; route: Route; dialled: string | null }
  | { kind: 'frame'; pipe: number; frame: Uint8Array }
  | { kind: 'usesTurn'; pipe: number }
  | { kind: 'closed'; pipe: number };

export type Network = (command: NetworkCommand) => void;
