import type { LoungeState, Presence } from '../net/chat.ts';
import type { Lounge } from '../net/lounge.ts';
import type { Server } from '../net/settings.ts';

/** A lobby's chat and presence, for a screen. */
export class LoungeClient {
  state: LoungeState = $state.raw({ lines: [], others: [] });
  private readonly lounge: Promise<Lounge>;

  constructor(invite: string, server: Server) {
    this.lounge = import('../net/lounge.ts').then(
      ({ Lounge }) => new Lounge(invite, server, (state) => (this.state = state)),
    );
  }

  appear(presence: Presence): void {
    void this.lounge.then((lounge) => lounge.appear(presence));
  }

  async say(name: string, text: string): Promise<true> {
    (await this.lounge).say(name, text);
    return true;
  }

  close(): void {
    void this.lounge.then((lounge) => lounge.close());
  }
}
