import type { Device } from '../device.ts';
import { roomName } from '../invite.ts';
import { MAX_SPECTATORS } from '../limits.ts';
import { Link, type Peer } from '../link/link.ts';
import type { Address, Network, NetworkEvent } from '../link/network.ts';
import { Switchboard } from '../link/switchboard.ts';
import { pictureAt, pictureFor } from '../log/picture.ts';
import type { OpenReplica } from '../replica.ts';
import { Envelope } from '../wire/envelope.ts';
import { callSchema, credentialsFor, formatPass } from './pass.ts';
import { forTheWire } from './showing.ts';

/** A seat's consent to being watched, so many turns behind. */
export interface Watch {
  readonly seat: number;
  readonly delay: number;
  readonly roomSecret: Uint8Array;
}

/** The audience of one watch link. The seat's own device serves it, so no host needs to know. */
export class Gallery {
  readonly room: string;
  readonly pass: string;
  private readonly switchboard: Switchboard;
  private readonly envelope: Envelope;
  /** By key, with the name of the last picture that each was sent. */
  private readonly audience = new Map<string, { peer: Peer<unknown>; shown?: string }>();
  private readonly network: Network;
  private address: Address | null = null;

  constructor(
    device: Device,
    readonly watch: Watch,
    networkFor: (room: string) => Network,
    onArrival: () => void,
  ) {
    const { roomSecret } = watch;
    this.room = roomName(watch);
    this.pass = formatPass({ roomSecret, key: device.identity.key });
    this.network = networkFor(this.room);
    this.envelope = new Envelope('watch', roomSecret, device.randomBytes);
    const { audience } = this;
    this.switchboard = new Switchboard(
      this.network,
      (pipe) =>
        new Link<unknown>(credentialsFor(roomSecret, device), pipe, 'answerer', {
          onOpen: (peer) => {
            const old = audience.get(peer.key);
            if (!old && audience.size === MAX_SPECTATORS) return peer.close();
            audience.set(peer.key, { peer });
            old?.peer.close();
            onArrival();
          },
          onMessage: (peer) => peer.close(),
          onClose: (peer) => audience.get(peer.key)?.peer === peer && audience.delete(peer.key),
        }),
    );
  }

  get spectators(): number {
    return this.audience.size;
  }

  handle(event: NetworkEvent): void {
    if (event.kind === 'address') this.address = event.address;
    else if (event.kind !== 'announced') return this.switchboard.handle(event);
    else if (this.envelope.open(callSchema, event.data)?.address !== null) return;
    const { address } = this;
    if (address) this.network({ kind: 'announce', data: this.envelope.seal({ address }) });
  }

  tick(): void {
    this.switchboard.tick();
  }

  /** Sends each spectator the picture, if they lack it. */
  async show({ ledger, roster }: OpenReplica): Promise<void> {
    const { seat, delay } = this.watch;
    const turn = ledger.position.state.outcome ? ledger.turn : ledger.turn - delay;
    const name = String(ledger.position.opened);
    const owed = [...this.audience.values()].filter(({ shown }) => shown !== name);
    if (owed.length === 0) return;
    const delayed = async (): Promise<unknown> =>
      turn < 1 ? null : forTheWire(pictureAt(await ledger.chronicle(), turn, seat));
    const picture = turn === ledger.turn ? forTheWire(pictureFor(ledger, seat)) : await delayed();
    const players = roster.map(({ name, team }) => ({ name, team }));
    for (const spectator of owed) {
      spectator.peer.send({ type: 'showing', seat, players, delay, picture });
      spectator.shown = name;
    }
  }

  /** The links are left for the spectators to close, since closing them here could lose the word. */
  end(): void {
    for (const { peer } of this.audience.values()) peer.send({ type: 'ended' });
  }
}
