/** What an operator can set. */
export interface Limits {
  readonly maxSockets: number;
  /** This computer's own address has no limit, since a proxy on it speaks for everyone. */
  readonly maxSocketsPerAddress: number;
  /** What one socket may send in a round. */
  readonly maxMessages: number;
  readonly maxMegabytes: number;
}

/** A socket's share has room for a host that relays to seven guests, and brings each of them up to date. */
export const DEFAULT_LIMITS: Limits = {
  maxSockets: 10_000,
  maxSocketsPerAddress: 500,
  maxMessages: 6000,
  maxMegabytes: 32,
};

/** Once a round each socket is pinged, and its allowance starts again. */
export const ROUND_MS = 30_000;
export const MAX_SOCKET_MESSAGE_BYTES = 32 * 1024;
/** A socket that lets this much pile up unread is not listening. */
export const MAX_BACKLOG_BYTES = 1024 * 1024;
