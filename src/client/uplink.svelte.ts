import type { NetworkCommand, NetworkEvent } from '#p2p/link/network.ts';
import type { Room } from '../net/room.ts';
import { findServer, type Server } from '../net/settings.ts';

const RETRY_MS = 2000;

/** Joins an online game's room, trying until it can. */
export class Uplink {
  /** Known once the server has answered. */
  server: Server | undefined = $state.raw();
  private room: Room | undefined;
  private closed = false;

  constructor(
    private readonly roomName: string,
    private readonly emit: (event: NetworkEvent) => void,
  ) {
    void this.join();
  }

  carryOut(command: NetworkCommand): void {
    this.room?.carryOut(command);
  }

  close(): void {
    this.closed = true;
    this.room?.close();
  }

  private async join(): Promise<void> {
    try {
      const [server, { Room }] = await Promise.all([findServer(), import('../net/room.ts')]);
      if (this.closed) return;
      this.room = new Room(server, this.roomName, (event) => {
        if (!this.closed) this.emit(event);
      });
      this.server = server;
    } catch {
      if (!this.closed) setTimeout(() => void this.join(), RETRY_MS);
    }
  }
}
