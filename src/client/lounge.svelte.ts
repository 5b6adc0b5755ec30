import type { Settings } from '#p2p/link/signalling.ts';
import type { LoungeState, Presence } from '../net/chat.ts';
import type { Lounge } from '../net/lounge.ts';

/** A lobby's chat and presence, for a screen. Yjs is loaded only when one of these is made. */
export class LoungeClient {
  state: LoungeState = $state.raw({ lines: [], others: [] });
  private readonly lounge: Promise<Lounge>;

  constructor(invite: string, { iceServers }: Settings) {
    this.lounge = import('../net/lounge.ts').then(
      ({ Lounge }) => new Lounge(invite, iceServers, (state) => (this.state = state)),
    );
  }

  appear(presence: Presence): void {
    void this.lounge.then((lounge) => lounge.appear(presence));
  }

  say(name: string, text: string): void {
    void this.lounge.then((lounge) => lounge.say(name, text));
  }

  close(): void {
    void this.lounge.then((lounge) => lounge.close());
  }
}
