import type { NetworkCommand, NetworkEvent } from '#p2p/link/network.ts';
import type { Settings } from '#p2p/link/signalling.ts';
import type { Room } from '../net/room.ts';
import { fetchSettings } from '../net/settings.ts';

const RETRY_MS = 2000;

/** Joins an online game's room, trying until it can. Solo games never load the network code. */
export class Uplink {
  /** Known once the server has answered. */
  settings: Settings | undefined = $state.raw();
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
      const [settings, { Room }] = await Promise.all([fetchSettings(), import('../net/room.ts')]);
      if (this.closed) return;
      this.room = new Room(this.roomName, settings.iceServers, (event) => {
        if (!this.closed) this.emit(event);
      });
      this.settings = settings;
    } catch {
      if (!this.closed) setTimeout(() => void this.join(), RETRY_MS);
    }
  }
}
