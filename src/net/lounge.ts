import { randomBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { WebrtcProvider } from 'y-webrtc';
import { Doc } from 'yjs';
import { parseInvite, roomName } from '#p2p/invite.ts';
import { MAX_CHAT_LENGTH } from '#p2p/limits.ts';
import { Envelope } from '#p2p/wire/envelope.ts';
import { chatLineSchema, MAX_CHAT_LINES, presenceSchema } from './chat.ts';
import type { LoungeState, Presence } from './chat.ts';
import { relayLounge } from './lounge-relay.ts';
import { topicsUrl, type Server } from './settings.ts';

/** Awareness travels as JSON, which has no bytes. */
const sealedStateSchema = v.object({ sealed: v.array(v.number()) });

/**
 * A lobby's chat and presence, on Yjs. Anyone in the room can write anything here, so it is checked
 * as it is read, no decision depends on it, and losing it costs nothing. The server could join the
 * room, and y-webrtc's own password needs HTTPS, so each value is sealed with the invite's secret.
 */
export class Lounge {
  private readonly doc = new Doc();
  private readonly lines = this.doc.getArray<unknown>('chat');
  private readonly provider: WebrtcProvider;
  private readonly envelope: Envelope;
  private readonly stopRelaying: () => void;

  constructor(inviteText: string, server: Server, onChange: (state: LoungeState) => void) {
    const invite = parseInvite(inviteText);
    if (!invite) throw new Error('The lobby’s invite cannot be read.');
    const room = roomName(invite);
    this.envelope = new Envelope('lounge', invite.roomSecret, randomBytes);
    // The name holds the room's, since y-webrtc also joins up any tabs that use the same one.
    this.provider = new WebrtcProvider(`lounge/${room}`, this.doc, {
      signaling: 'RTCPeerConnection' in window ? [topicsUrl(server, room)] : [],
      peerOpts: { config: { iceServers: server.iceServers } },
    });
    this.stopRelaying = relayLounge(topicsUrl(server, room), this.doc, this.provider.awareness);
    this.lines.observe(() => onChange(this.read()));
    this.provider.awareness.on('change', () => onChange(this.read()));
  }

  appear(presence: Presence): void {
    this.provider.awareness.setLocalState({ sealed: [...this.envelope.seal(presence)] });
  }

  say(name: string, text: string): void {
    this.lines.push([this.envelope.seal({ name, text: text.slice(0, MAX_CHAT_LENGTH) })]);
    if (this.lines.length > MAX_CHAT_LINES) this.lines.delete(0);
  }

  close(): void {
    this.provider.awareness.setLocalState(null);
    this.stopRelaying();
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
        .filter((line) => line instanceof Uint8Array)
        .flatMap((line) => this.envelope.open(chatLineSchema, line) ?? []),
      others: others
        .filter((state) => v.is(sealedStateSchema, state))
        .flatMap(({ sealed }) => this.envelope.open(presenceSchema, Uint8Array.from(sealed)) ?? []),
    };
  }
}
