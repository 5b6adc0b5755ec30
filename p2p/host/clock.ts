import { PLAYBACK_MS, type Pace } from '../log/pace.ts';
import type { Times } from '../wire/roll.ts';

/** One turn's deadline, and the reserves that are drawn on after it. */
export class Clock {
  pausedBy: number | null = null;
  private deadlineMs = 0;
  private reservesMs: number[];
  private running: Times['running'] = 'nothing';

  constructor(
    private readonly pace: Pace,
    reservesMs: readonly number[],
  ) {
    this.restart();
    this.reservesMs = [...reservesMs];
  }

  get times(): Times {
    const { deadlineMs, running, pausedBy } = this;
    return { deadlineMs, reservesMs: [...this.reservesMs], running, pausedBy };
  }

  restart(): void {
    this.deadlineMs = this.pace.deadlineMs + PLAYBACK_MS;
  }

  /** From the last host's clock. The deadline starts again, but a pause stays, and what is spent is spent. */
  inherit({ reservesMs, pausedBy }: Times): void {
    this.pausedBy ??= pausedBy;
    this.reservesMs = this.reservesMs.map((ms, seat) => Math.min(ms, reservesMs.at(seat) ?? ms));
  }

  /** With nobody waiting, nobody is keeping anyone waiting: a table that has all walked off holds. */
  govern(isQuorate: boolean, isAnyoneWaiting: boolean): void {
    const isStopped = !isQuorate || this.pausedBy !== null;
    this.running = isStopped ? 'nothing' : isAnyoneWaiting ? 'both' : 'deadline';
  }

  advance(elapsedMs: number, awaited: readonly number[]): void {
    if (this.running === 'nothing') return;
    const overMs = Math.max(0, elapsedMs - this.deadlineMs);
    this.deadlineMs -= elapsedMs - overMs;
    if (this.running !== 'both') return;
    for (const seat of awaited) this.reservesMs[seat] = Math.max(0, this.reservesMs[seat] - overMs);
  }

  hasRunOut(seat: number): boolean {
    return this.deadlineMs === 0 && this.reservesMs[seat] === 0 && this.running === 'both';
  }
}
