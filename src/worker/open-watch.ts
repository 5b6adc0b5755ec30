import { randomBytes } from '@noble/hashes/utils.js';
import { roomName } from '#p2p/invite.ts';
import { TICK_MS } from '#p2p/limits.ts';
import type { NetworkCommand } from '#p2p/link/network.ts';
import { parsePass } from '#p2p/watch/pass.ts';
import { Spectator, type Viewing } from '#p2p/watch/spectator.ts';

export type WatchEvent =
  { kind: 'viewing'; viewing: Viewing } | { kind: 'network'; command: NetworkCommand };

export interface OpenWatch {
  readonly room: string;
  readonly spectator: Spectator;
  close(): void;
}

/** Follows a watch link on the browser's clock, until it is closed. Nothing, if the link is broken. */
export function openWatch(text: string, emit: (event: WatchEvent) => void): OpenWatch | undefined {
  const pass = parsePass(text);
  if (!pass) return undefined;
  const spectator = new Spectator(
    pass,
    randomBytes,
    (command) => emit({ kind: 'network', command }),
    (viewing) => emit({ kind: 'viewing', viewing }),
  );
  const ticker = setInterval(() => spectator.tick(), TICK_MS);
  return { room: roomName(pass), spectator, close: () => clearInterval(ticker) };
}
