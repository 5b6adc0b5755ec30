/**
 * All that a game asks of the network. The browser does it on the main thread, where WebRTC lives,
 * and passes the bytes through unread. Pipes are known by numbers that the network gives them.
 */
export type NetworkCommand =
  /** Tells everyone in the room, by way of the signalling server. */
  | { kind: 'announce'; data: Uint8Array }
  | { kind: 'dial'; address: string }
  | { kind: 'send'; pipe: number; frame: Uint8Array }
  | { kind: 'hangUp'; pipe: number };

export type NetworkEvent =
  /** Where this device can be dialled; null while the signalling server is out of reach. */
  | { kind: 'address'; address: string | null }
  | { kind: 'announced'; data: Uint8Array }
  | { kind: 'opened'; pipe: number; dialled: boolean }
  | { kind: 'frame'; pipe: number; frame: Uint8Array }
  | { kind: 'closed'; pipe: number };

export type Network = (command: NetworkCommand) => void;
