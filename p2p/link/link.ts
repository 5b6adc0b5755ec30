import { encode } from '../codec.ts';
import type { Device } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { MAX_FRAME_BYTES, MAX_MESSAGE_BYTES, ticksIn } from '../limits.ts';
import { Assembler, toChunks } from '../wire/frames.ts';
import { Handshake, newGreeting, PROTOCOL_VERSION, readGreeting } from './handshake.ts';
import type { Greeting, Role } from './handshake.ts';
import type { Pipe } from './pipe.ts';

/** A data channel to a dead peer can stay open for minutes, so each end listens for a pulse. */
const HEARTBEAT_TICKS = ticksIn(1000);
const SILENCE_TICKS = ticksIn(4500);
const HEARTBEAT = new Uint8Array(0);

/** The far end of a link, once it has proved who it is. */
export interface Peer<Outgoing> {
  readonly key: PublicKey;
  send(message: Outgoing): void;
  close(): void;
}

export interface LinkListener<Outgoing> {
  onOpen?(peer: Peer<Outgoing>): void;
  onMessage(peer: Peer<Outgoing>, message: Uint8Array): void;
  /** Called once for every link that opened, whoever closed it. */
  onClose(peer: Peer<Outgoing>): void;
  onOtherVersion?(protocol: number): void;
}

/** Makes a pipe fit for a game: authenticated, sealed, chunked, and known to be alive. */
export class Link<Outgoing> {
  closed = false;
  private readonly greeting: Greeting;
  private readonly assembler = new Assembler();
  private handshake: Handshake | undefined;
  private peer: Peer<Outgoing> | undefined;
  private ticks = 0;
  private heardAtTick = 0;

  constructor(
    private readonly device: Device,
    private readonly pipe: Pipe,
    private readonly role: Role,
    private readonly listener: LinkListener<Outgoing>,
  ) {
    this.greeting = newGreeting(device);
    pipe.listener = { onFrame: (frame) => this.receive(frame), onClose: () => this.close() };
    if (role === 'dialler') pipe.send(encode(this.greeting));
  }

  tick(): void {
    this.ticks++;
    if (this.ticks - this.heardAtTick >= SILENCE_TICKS) this.close();
    else if (this.peer && this.ticks % HEARTBEAT_TICKS === 0) this.transmit(HEARTBEAT);
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pipe.close();
    if (this.peer) this.listener.onClose(this.peer);
  }

  private receive(frame: Uint8Array): void {
    if (this.closed) return;
    if (frame.length > MAX_FRAME_BYTES) return this.close();
    if (!this.handshake) return this.greet(frame);

    let message: Uint8Array | undefined;
    try {
      const maxBytes = this.peer ? MAX_MESSAGE_BYTES : MAX_FRAME_BYTES;
      message = this.assembler.add(this.handshake.incoming.open(frame), maxBytes);
    } catch {
      return this.close();
    }
    // Only a proven peer's frames count as a pulse, which gives the handshake its time limit.
    if (this.peer) this.heardAtTick = this.ticks;
    if (!message) return;
    if (!this.peer) this.open(this.handshake.provenKey(message));
    else if (message.length > 0) this.listener.onMessage(this.peer, message);
  }

  private greet(frame: Uint8Array): void {
    const theirs = readGreeting(frame);
    if (!theirs) return this.close();
    if (this.role === 'answerer') this.pipe.send(encode(this.greeting));
    // Left to time out, since closing now could lose the greeting that tells them our version.
    if (theirs.protocol !== PROTOCOL_VERSION)
      return this.listener.onOtherVersion?.(theirs.protocol);
    this.handshake = new Handshake(this.device, this.role, this.greeting, theirs);
    this.transmit(this.handshake.proof());
  }

  private open(key: PublicKey | undefined): void {
    if (key === undefined) return this.close();
    this.heardAtTick = this.ticks;
    this.peer = {
      key,
      send: (message) => this.transmit(encode(message)),
      close: () => this.close(),
    };
    this.listener.onOpen?.(this.peer);
  }

  private transmit(message: Uint8Array): void {
    if (this.closed || !this.handshake) return;
    for (const chunk of toChunks(message)) this.pipe.send(this.handshake.outgoing.seal(chunk));
  }
}
