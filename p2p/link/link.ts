import { concatBytes } from '@noble/hashes/utils.js';
import { encode } from '../codec.ts';
import type { Credentials } from '../device.ts';
import { identityOf, SECRET_KEY_BYTES, type Identity, type PublicKey } from '../identity.ts';
import { MAX_FRAME_BYTES, MAX_FRAMES_PER_TICK, MAX_MESSAGE_BYTES, ticksIn } from '../limits.ts';
import { Assembler, Chunk, toChunks } from '../wire/frames.ts';
import {
  Handshake,
  PROTOCOL_VERSION,
  readGreeting,
  writeGreeting,
  type Role,
} from './handshake.ts';
import type { Route } from './network.ts';
import type { Pipe } from './pipe.ts';

/**
 * A data channel to a dead peer can stay open for minutes, so a quiet link is pinged. The answer
 * needs no timer, and so comes even from a hidden tab whose timers have all but stopped.
 */
const PING_TICKS = ticksIn(1000);
const SILENCE_TICKS = ticksIn(4000);
/** A burst may use this many ticks' allowance of frames at once. */
const BURST_TICKS = 20;

/** The far end of a link, once it has proved who it is. */
export interface Peer<Outgoing> {
  readonly key: PublicKey;
  readonly route: Route;
  send(message: Outgoing): void;
  close(): void;
  /** How long it is since anything came from it. */
  quietTicks(): number;
}

export interface LinkListener<Outgoing> {
  onOpen?(peer: Peer<Outgoing>): void;
  onMessage(peer: Peer<Outgoing>, message: Uint8Array): void;
  /** Called once for every link that opened, whoever closed it. */
  onClose(peer: Peer<Outgoing>, cause: Closure): void;
  onOtherVersion?(protocol: number): void;
}

export type Closure = 'ours' | 'theirs' | 'silence' | 'broken' | 'flood';

/** Makes a pipe fit for a game: authenticated, sealed, chunked, budgeted, and known to be alive. */
export class Link<Outgoing> {
  closed = false;
  peer: Peer<Outgoing> | undefined;
  private readonly fresh: Identity;
  private readonly assembler = new Assembler();
  private handshake: Handshake | undefined;
  private ticks = 0;
  private heardAtTick = 0;
  private sentAtTick = 0;
  private allowance = BURST_TICKS * MAX_FRAMES_PER_TICK;
  /** Pongs come back in the order of their pings. */
  private readonly awaitingPong: ((answered: boolean) => void)[] = [];

  constructor(
    private readonly device: Credentials,
    readonly pipe: Pipe,
    private readonly role: Role,
    private readonly listener: LinkListener<Outgoing>,
  ) {
    this.fresh = identityOf(device.randomBytes(SECRET_KEY_BYTES));
    pipe.listener = {
      onFrame: (frame) => this.receive(frame),
      onClose: () => this.close('theirs'),
    };
    if (role === 'dialler') pipe.send(writeGreeting(this.fresh));
  }

  tick(): void {
    const ticks = ++this.ticks;
    this.allowance = Math.min(
      BURST_TICKS * MAX_FRAMES_PER_TICK,
      this.allowance + MAX_FRAMES_PER_TICK,
    );
    if (ticks - this.heardAtTick >= SILENCE_TICKS) return this.close('silence');
    // An end that is only listening must speak too: the sender's pings are stuck behind what it sends.
    const isQuiet = ticks - Math.min(this.heardAtTick, this.sentAtTick) >= PING_TICKS;
    if (this.peer && isQuiet) void this.ping();
  }

  /** Resolves when so many bytes have been there and back, or with false if the link closes first. */
  ping(bytes = 0): Promise<boolean> {
    if (this.closed) return Promise.resolve(false);
    this.transmit([concatBytes(Uint8Array.of(Chunk.Ping), new Uint8Array(bytes))]);
    return new Promise((resolve) => this.awaitingPong.push(resolve));
  }

  close(cause: Closure = 'ours'): void {
    if (this.closed) return;
    this.closed = true;
    this.pipe.close();
    for (const resolve of this.awaitingPong) resolve(false);
    if (this.peer) this.listener.onClose(this.peer, cause);
  }

  private receive(frame: Uint8Array): void {
    if (this.closed) return;
    if (frame.length > MAX_FRAME_BYTES) return this.close('broken');
    if (--this.allowance < 0) return this.close('flood');
    if (!this.handshake) return this.greet(frame);

    let chunk: Uint8Array;
    let message: Uint8Array | undefined;
    try {
      chunk = this.handshake.incoming.open(frame);
      const isPulse = this.peer && (chunk[0] === Chunk.Ping || chunk[0] === Chunk.Pong);
      if (!isPulse)
        message = this.assembler.add(chunk, this.peer ? MAX_MESSAGE_BYTES : MAX_FRAME_BYTES);
    } catch {
      return this.close('broken');
    }
    if (!this.peer) return message && this.open(this.handshake.provenKey(message));
    // Only a proven peer's frames count as a pulse, which gives the handshake its time limit.
    this.heardAtTick = this.ticks;
    if (message) this.listener.onMessage(this.peer, message);
    else if (chunk[0] === Chunk.Ping) this.transmit([chunk.with(0, Chunk.Pong)]);
    else if (chunk[0] === Chunk.Pong) this.awaitingPong.shift()?.(true);
  }

  private greet(frame: Uint8Array): void {
    const theirs = readGreeting(frame);
    if (!theirs) return this.close('broken');
    if (this.role === 'answerer') this.pipe.send(writeGreeting(this.fresh));
    // Left to time out, since closing now could lose the greeting that tells them our version.
    if (theirs.protocol !== PROTOCOL_VERSION)
      return this.listener.onOtherVersion?.(theirs.protocol);
    try {
      this.handshake = new Handshake(this.device, this.role, this.fresh, theirs);
    } catch {
      return this.close('broken');
    }
    this.transmit(toChunks(this.handshake.proof()));
  }

  private open(key: PublicKey | undefined): void {
    if (key === undefined) return this.close('broken');
    this.heardAtTick = this.ticks;
    this.peer = {
      key,
      route: this.pipe.route,
      send: (message) => this.transmit(toChunks(encode(message))),
      close: () => this.close(),
      quietTicks: () => this.ticks - this.heardAtTick,
    };
    this.listener.onOpen?.(this.peer);
  }

  private transmit(chunks: readonly Uint8Array[]): void {
    if (this.closed || !this.handshake) return;
    this.sentAtTick = this.ticks;
    for (const chunk of chunks) this.pipe.send(this.handshake.outgoing.seal(chunk));
  }
}
