import { decode } from '../codec.ts';
import type { Credentials, RandomBytes } from '../device.ts';
import { identityOf, SECRET_KEY_BYTES } from '../identity.ts';
import { ticksIn } from '../limits.ts';
import { Dialler } from '../link/dialler.ts';
import { Link, type Peer } from '../link/link.ts';
import type { Network, NetworkEvent } from '../link/network.ts';
import type { Pipe } from '../link/pipe.ts';
import { Switchboard } from '../link/switchboard.ts';
import { Envelope } from '../wire/envelope.ts';
import { callSchema, credentialsFor, type Pass } from './pass.ts';
import { showingSchema, type Showing } from './showing.ts';

const SEEK_TICKS = ticksIn(1000);

export interface Viewing {
  readonly connection: 'noServer' | 'seeking' | 'connected' | 'ended';
  /** Given only when there is a new one. */
  readonly showing?: Showing;
}

/** The far end of a watch link. It stores nothing. Whoever makes it calls `tick` every TICK_MS. */
export class Spectator {
  private readonly credentials: Credentials;
  private readonly envelope: Envelope;
  private readonly dialler: Dialler;
  private readonly switchboard: Switchboard;
  private player: Peer<never> | undefined;
  private hasServer = false;
  private hasEnded = false;
  private ticks = 0;

  constructor(
    private readonly pass: Pass,
    randomBytes: RandomBytes,
    private readonly network: Network,
    private readonly onChange: (viewing: Viewing) => void,
  ) {
    const identity = identityOf(randomBytes(SECRET_KEY_BYTES));
    this.credentials = credentialsFor(pass.roomSecret, { identity, randomBytes });
    this.envelope = new Envelope('watch', pass.roomSecret, randomBytes);
    this.dialler = new Dialler(network);
    this.switchboard = new Switchboard(network, (pipe, dialled) =>
      dialled === null ? undefined : this.dial(pipe),
    );
  }

  handle(event: NetworkEvent): void {
    if (event.kind === 'address') {
      this.hasServer = event.address !== null;
      this.seek();
      return this.report();
    }
    if (event.kind !== 'announced') return this.switchboard.handle(event);
    const address = this.envelope.open(callSchema, event.data)?.address;
    if (!address || this.player || this.hasEnded) return;
    this.dialler.aimAt(address);
    this.dialler.step(undefined);
  }

  tick(): void {
    this.switchboard.tick();
    this.dialler.tick();
    if (this.hasServer && !this.hasEnded) this.dialler.step(this.player?.route);
    if (++this.ticks % SEEK_TICKS === 0) this.seek();
  }

  private seek(): void {
    if (this.hasServer && !this.player && !this.hasEnded)
      this.network({ kind: 'announce', data: this.envelope.seal({ address: null }) });
  }

  private dial(pipe: Pipe): Link<never> {
    return new Link<never>(this.credentials, pipe, 'dialler', {
      onOpen: (peer) => {
        if (peer.key !== this.pass.key) return peer.close();
        this.player = peer;
      },
      onMessage: (peer, bytes) => {
        const message = decode(showingSchema, bytes);
        if (message?.type === 'showing') return this.report(message);
        this.hasEnded ||= message?.type === 'ended';
        peer.close();
      },
      onClose: (peer) => {
        if (peer === this.player) this.player = undefined;
        this.report();
      },
    });
  }

  private report(showing?: Showing): void {
    const waiting = this.hasServer ? 'seeking' : 'noServer';
    this.onChange({
      connection: this.hasEnded ? 'ended' : this.player ? 'connected' : waiting,
      showing,
    });
  }
}
