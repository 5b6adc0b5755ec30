import type { Device } from '../device.ts';
import { ROOM_SECRET_BYTES } from '../invite.ts';
import type { Network } from '../link/network.ts';
import { keyOf } from '../log/genesis.ts';
import type { OpenReplica } from '../replica.ts';
import { Gallery, type Watch } from './gallery.ts';

/** Keeps a device's one watch link: makes it, revokes it, and ends it if the seat goes elsewhere. */
export class Usher {
  gallery: Gallery | undefined;

  constructor(
    private readonly device: Device,
    saved: Watch | undefined,
    private readonly networkFor: (room: string) => Network,
    private readonly onArrival: () => void,
  ) {
    this.gallery = saved && new Gallery(device, saved, networkFor, onArrival);
  }

  /** Any earlier link stops working. With no terms, none takes its place. */
  async admit(terms: Omit<Watch, 'roomSecret'> | undefined): Promise<void> {
    const { device } = this;
    const watch = terms && { ...terms, roomSecret: device.randomBytes(ROOM_SECRET_BYTES) };
    await device.store.write(['watch', watch]);
    this.gallery?.end();
    this.gallery = watch && new Gallery(device, watch, this.networkFor, this.onArrival);
  }

  async step(replica: OpenReplica): Promise<void> {
    const { gallery } = this;
    if (!gallery) return;
    const isOurs = keyOf(replica.roster.at(gallery.watch.seat)) === this.device.identity.key;
    await (isOurs ? gallery.show(replica) : this.admit(undefined));
  }
}
