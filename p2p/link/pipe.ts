import type { Route } from './network.ts';

/** Carries frames in order, or dies. A data channel is one, and so is a pair in memory. */
export interface Pipe {
  readonly route: Route;
  usesTurn?: boolean;
  send(frame: Uint8Array): void;
  close(): void;
  /** Set by whoever uses the pipe. Its own `close` does not call it. */
  listener?: { onFrame(frame: Uint8Array): void; onClose(): void };
}

/** The two ends of a pipe within one device, by which a host's own player reaches it. */
export function memoryPipes(): [Pipe, Pipe] {
  const endFacing = (far: () => Pipe): Pipe => ({
    route: 'direct',
    send: (frame) => void Promise.resolve().then(() => far().listener?.onFrame(frame)),
    close: () => void Promise.resolve().then(() => far().listener?.onClose()),
  });
  const ends: [Pipe, Pipe] = [endFacing(() => ends[1]), endFacing(() => ends[0])];
  return ends;
}
