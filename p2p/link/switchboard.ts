import { MAX_LINKS } from '../limits.ts';
import type { Link } from './link.ts';
import type { Network, NetworkEvent } from './network.ts';
import type { Pipe } from './pipe.ts';

type PipeEvent = Extract<NetworkEvent, { pipe: number }>;

/** Gives each of the network's numbered pipes a link, and keeps those links ticking. */
export class Switchboard {
  private readonly lines = new Map<number, { pipe: Pipe; link: Link<never> }>();

  constructor(
    private readonly network: Network,
    /** Returns nothing to refuse the pipe. */
    private readonly connect: (pipe: Pipe, dialled: string | null) => Link<never> | undefined,
  ) {}

  get links(): Link<never>[] {
    return [...this.lines.values()].map(({ link }) => link);
  }

  handle(event: PipeEvent): void {
    if (event.kind === 'opened') return this.add(event);
    const pipe = this.lines.get(event.pipe)?.pipe;
    if (!pipe) return;
    if (event.kind === 'frame') pipe.listener?.onFrame(event.frame);
    else if (event.kind === 'usesTurn') pipe.usesTurn = true;
    else pipe.listener?.onClose();
  }

  tick(): void {
    for (const link of this.links) link.tick();
  }

  private add({ pipe: id, route, dialled }: Extract<PipeEvent, { kind: 'opened' }>): void {
    const pipe: Pipe = {
      route,
      send: (frame) => this.network({ kind: 'send', pipe: id, frame }),
      close: () => {
        this.lines.delete(id);
        this.network({ kind: 'hangUp', pipe: id });
      },
    };
    const link = this.lines.size < MAX_LINKS ? this.connect(pipe, dialled) : undefined;
    if (link) this.lines.set(id, { pipe, link });
    else pipe.close();
  }
}
