import { proxy } from 'comlink';
import type { Showing } from '#p2p/watch/showing.ts';
import type { Viewing } from '#p2p/watch/spectator.ts';
import type { WatchEvent } from '../worker/open-watch.ts';
import { Uplink } from './uplink.svelte.ts';
import { worker } from './worker.ts';

/** The page's door to a watch link. */
export class WatchClient {
  connection: Viewing['connection'] | 'broken' = $state('seeking');
  showing: Showing | undefined = $state.raw();
  private uplink: Uplink | undefined;
  private readonly opened: Promise<void>;

  constructor(private readonly pass: string) {
    const listener = proxy((event: WatchEvent) => this.receive(event));
    this.opened = worker.then(async (remote) => {
      const room = await remote.watch(pass, listener);
      if (room === undefined) this.connection = 'broken';
      else this.uplink = new Uplink(room, (heard) => void remote.watchNetwork(pass, heard));
    });
  }

  close(): void {
    void worker.then((remote) => remote.stopWatching(this.pass));
    void this.opened.then(() => this.uplink?.close());
  }

  private receive(event: WatchEvent): void {
    if (event.kind === 'network') return this.uplink?.carryOut(event.command);
    this.connection = event.viewing.connection;
    this.showing = event.viewing.showing ?? this.showing;
  }
}
