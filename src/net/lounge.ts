import * as v from 'valibot';
import { WebrtcProvider } from 'y-webrtc';
import { Doc } from 'yjs';
import { chatLineSchema, MAX_CHAT_LENGTH, MAX_CHAT_LINES, presenceSchema } from './chat.ts';
import type { LoungeState, Presence } from './chat.ts';
import { topicsUrl } from './settings.ts';

/**
 * A lobby's chat and presence, on Yjs. Anyone in the room can write anything here, so it is checked
 * as it is read, no decision depends on it, and losing it costs nothing.
 */
export class Lounge {
  private readonly doc = new Doc();
  private readonly lines = this.doc.getArray<unknown>('chat');
  private readonly provider: WebrtcProvider;

  constructor(room: string, iceServers: RTCIceServer[], onChange: (state: LoungeState) => void) {
    // The name holds the room's, since y-webrtc also joins up any tabs that use the same one.
    this.provider = new WebrtcProvider(`lounge/${room}`, this.doc, {
      signaling: [topicsUrl(room)],
      peerOpts: { config: { iceServers } },
    });
    this.lines.observe(() => onChange(this.read()));
    this.provider.awareness.on('change', () => onChange(this.read()));
  }

  appear(presence: Presence): void {
    this.provider.awareness.setLocalState(presence);
  }

  say(name: string, text: string): void {
    this.lines.push([{ name, text: text.slice(0, MAX_CHAT_LENGTH) }]);
    if (this.lines.length > MAX_CHAT_LINES) this.lines.delete(0);
  }

  close(): void {
    this.provider.awareness.setLocalState(null);
    this.provider.disconnect();
    this.doc.destroy();
  }

  private read(): LoungeState {
    const states = [...this.provider.awareness.getStates()];
    const others = states.filter(([id]) => id !== this.doc.clientID).map(([, state]) => state);
    return {
      lines: this.lines
        .toArray()
        .slice(-MAX_CHAT_LINES)
        .filter((line) => v.is(chatLineSchema, line)),
      others: others.filter((state) => v.is(presenceSchema, state)),
    };
  }
}
