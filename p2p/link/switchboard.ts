import { MAX_LINKS } from '../limits.ts';
import type { Role } from './handshake.ts';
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
    private readonly connect: (pipe: Pipe, role: Role) => Link<never> | undefined,
  ) {}

  handle(event: PipeEvent): void {
    if (event.kind === 'opened')
      return this.add(event.pipe, event.dialled ? 'dialler' : 'answerer');
    const listener = this.lines.get(event.pipe)?.pipe.listener;
    if (event.kind === 'frame') listener?.onFrame(event.frame);
    else listener?.onClose();
  }

  tick(): void {
    for (const { link } of this.lines.values()) link.tick();
  }

  private add(id: number, role: Role): void {
    const pipe: Pipe = {
      send: (frame) => this.network({ kind: 'send', pipe: id, frame }),
      close: () => {
        this.lines.delete(id);
        this.network({ kind: 'hangUp', pipe: id });
      },
    };
    const link = this.lines.size < MAX_LINKS ? this.connect(pipe, role) : undefined;
    if (link) this.lines.set(id, { pipe, link });
    else pipe.close();
  }
}
