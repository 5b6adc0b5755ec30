import * as v from 'valibot';
import { integer } from '#core/schema.ts';
import { decode, encode, hexSchema } from '../codec.ts';
import { MAX_QUEUED_BYTES } from '../limits.ts';
import type { NetworkEvent } from './network.ts';

/** The server drops a socket that falls behind, so only this many frames are ever on their way. */
const WINDOW_FRAMES = 16;

const header = { from: hexSchema(32), call: integer(0, 0xffffffff), byDialler: v.boolean() };
const letterSchema = v.variant('kind', [
  v.strictObject({ ...header, kind: v.picklist(['open', 'more', 'close']) }),
  v.strictObject({ ...header, kind: v.literal('frame'), frame: v.instance(Uint8Array) }),
]);

interface Call {
  readonly pipe: number;
  readonly far: string;
  /** The dialler's number for it. */
  readonly call: number;
  readonly byDialler: boolean;
  readonly queue: Uint8Array[];
  queuedBytes: number;
  credit: number;
  received: number;
}

export interface RelayPorts {
  /** Hands a letter to the server, for the device at an address. It may be lost. */
  post(to: string, letter: Uint8Array): void;
  emit(event: NetworkEvent): void;
  newPipe(): number;
}

/**
 * Pipes through the signalling server, for devices that WebRTC cannot join. The frames are a link's,
 * and so already sealed; one that is lost breaks that link, which is then dialled again.
 */
export class Relay {
  private readonly calls = new Map<number, Call>();

  constructor(
    readonly address: string,
    private readonly ports: RelayPorts,
  ) {}

  dial(far: string): void {
    const pipe = this.ports.newPipe();
    this.open(pipe, far, pipe, true);
  }

  send(pipe: number, frame: Uint8Array): void {
    const call = this.calls.get(pipe);
    if (!call) return;
    call.queue.push(frame);
    call.queuedBytes += frame.length;
    if (call.queuedBytes > MAX_QUEUED_BYTES) this.hangUp(pipe);
    else this.drain(call);
  }

  hangUp(pipe: number): void {
    const call = this.calls.get(pipe);
    if (!call) return;
    this.post(call, { kind: 'close' });
    this.end(call);
  }

  hangUpAll(): void {
    for (const pipe of this.calls.keys()) this.hangUp(pipe);
  }

  receive(bytes: Uint8Array): void {
    const letter = decode(letterSchema, bytes);
    if (!letter) return;
    const call = [...this.calls.values()].find(
      ({ far, call, byDialler }) =>
        far === letter.from && call === letter.call && byDialler !== letter.byDialler,
    );
    if (!call) {
      if (letter.kind === 'open') this.open(this.ports.newPipe(), letter.from, letter.call, false);
    } else if (letter.kind === 'frame') {
      if (++call.received % (WINDOW_FRAMES / 2) === 0) this.post(call, { kind: 'more' });
      this.ports.emit({ kind: 'frame', pipe: call.pipe, frame: letter.frame });
    } else if (letter.kind === 'more') {
      call.credit += WINDOW_FRAMES / 2;
      this.drain(call);
    } else if (letter.kind === 'close') {
      this.end(call);
    }
  }

  /** A dialler does not wait to be answered: if nobody is there, its link will hear nothing and close. */
  private open(pipe: number, far: string, number: number, byDialler: boolean): void {
    const call = {
      pipe,
      far,
      call: number,
      byDialler,
      queue: [],
      queuedBytes: 0,
      credit: WINDOW_FRAMES,
      received: 0,
    };
    this.calls.set(pipe, call);
    if (byDialler) this.post(call, { kind: 'open' });
    this.ports.emit({ kind: 'opened', pipe, route: 'relay', dialled: byDialler ? far : null });
  }

  private drain(call: Call): void {
    for (const frame of call.queue.splice(0, call.credit)) {
      call.credit--;
      call.queuedBytes -= frame.length;
      this.post(call, { kind: 'frame', frame });
    }
  }

  private end({ pipe }: Call): void {
    this.calls.delete(pipe);
    this.ports.emit({ kind: 'closed', pipe });
  }

  private post({ far, call, byDialler }: Call, body: { kind: string; frame?: Uint8Array }): void {
    this.ports.post(far, encode({ from: this.address, call, byDialler, ...body }));
  }
}
