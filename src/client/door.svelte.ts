import type { Caller, Reply } from '#p2p/door/door.ts';
import type { OpenDoor } from '../net/door.ts';
import { findServer, type Server } from '../net/settings.ts';

/** A lobby's code, for its admin's screen. */
export class DoorClient {
  callers: readonly Caller[] = $state.raw([]);
  private readonly door: Promise<OpenDoor>;

  constructor(server: Server, code: string) {
    this.door = import('../net/door.ts').then(({ openDoor }) =>
      openDoor(server, code, (callers) => (this.callers = callers)),
    );
  }

  answer(key: string, invite: string | null): void {
    void this.door.then((door) => door.answer(key, invite));
  }

  close(): void {
    void this.door.then((door) => door.close());
  }
}

/** Asks to be let into the lobby with a code. Returns a function that stops asking. */
export function knockAt(
  code: string,
  name: string,
  onReply: (reply: Reply | { kind: 'noServer' }) => void,
): () => void {
  const stop = Promise.all([findServer(), import('../net/door.ts')]).then(
    ([server, { knock }]) => knock(server, code, name, onReply),
    () => onReply({ kind: 'noServer' }),
  );
  return () => void stop.then((end) => end?.());
}
