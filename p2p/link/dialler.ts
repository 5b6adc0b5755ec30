import { ticksIn } from '../limits.ts';
import type { Address, Network, Route } from './network.ts';

/** How long WebRTC has to itself on a first visit. After that, a game is waiting, and both race. */
const HEAD_START_TICKS = ticksIn(1000);
/** A dial that fails says nothing, so after this long it is taken to have. */
const RETRY_TICKS: Record<Route, number> = { relay: ticksIn(1500), direct: ticksIn(15_000) };

/** Gets a link to one host by whichever route works, and goes on trying for the direct one. */
export class Dialler {
  target: Address | undefined;
  private ticks = 0;
  private dueAt: Record<Route, number> = { relay: 0, direct: 0 };
  private hasLinked = false;
  /** Once a tick is enough for any address, even one that hangs up at once. */
  private readonly justDialled = new Set<string>();

  constructor(private readonly network: Network) {}

  aimAt(address: Address | undefined): void {
    const { target, ticks } = this;
    if (address?.relay !== target?.relay) {
      this.dueAt.relay = ticks + (this.hasLinked ? 0 : HEAD_START_TICKS);
    }
    if (address?.direct !== target?.direct) this.dueAt.direct = ticks;
    this.target = address;
  }

  /** Whether a pipe leads to the present target, and not to one that has been given up. */
  wants(dialled: string): boolean {
    return dialled === this.target?.relay || dialled === this.target?.direct;
  }

  tick(): void {
    this.ticks++;
    this.justDialled.clear();
  }

  /** Dials whatever is due. `working` is the route of a link to the target that is known to be alive. */
  step(working: Route | undefined): void {
    const { target, ticks, dueAt } = this;
    this.hasLinked ||= working !== undefined;
    for (const route of ['direct', 'relay'] as const) {
      const to = target?.[route];
      if (working === 'direct' || working === route) {
        // Once it has worked, it is tried again as soon as it stops.
        dueAt[route] = ticks;
      } else if (to && ticks >= dueAt[route] && !this.justDialled.has(to)) {
        this.justDialled.add(to);
        dueAt[route] = ticks + RETRY_TICKS[route];
        this.network({ kind: 'dial', route, to });
      }
    }
  }
}
