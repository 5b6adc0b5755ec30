import { SvelteMap } from 'svelte/reactivity';
import type { NetworkCommand, NetworkEvent } from '#p2p/link/network.ts';
import { Uplink } from './uplink.svelte.ts';

/** Time for a last word to leave a room that is no longer wanted. */
const PARTING_MS = 500;

/** The rooms that an open game is in: its own while it is online, and its watch link's. */
export class Rooms {
  private readonly uplinks = new SvelteMap<string, Uplink>();
  private readonly parting = new SvelteMap<string, Uplink>();

  constructor(private readonly emit: (room: string, event: NetworkEvent) => void) {}

  get(room: string | undefined): Uplink | undefined {
    return this.uplinks.get(room ?? '');
  }

  keepTo(wanted: readonly string[]): void {
    const { uplinks, parting } = this;
    for (const [room, uplink] of uplinks) {
      if (wanted.includes(room)) continue;
      uplinks.delete(room);
      parting.set(room, uplink);
      setTimeout(() => {
        uplink.close();
        if (parting.get(room) === uplink) parting.delete(room);
      }, PARTING_MS);
    }
    for (const room of wanted.filter((room) => !uplinks.has(room))) {
      parting.get(room)?.close();
      uplinks.set(room, new Uplink(room, (event) => uplinks.has(room) && this.emit(room, event)));
    }
  }

  carryOut(room: string, command: NetworkCommand): void {
    (this.uplinks.get(room) ?? this.parting.get(room))?.carryOut(command);
  }

  close(): void {
    for (const uplink of this.uplinks.values()) uplink.close();
  }
}
