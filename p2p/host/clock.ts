import { PLAYBACK_MS, type Pace } from '../log/pace.ts';
import type { Times } from '../wire/roll.ts';

/** One turn's deadline, and the reserves that are drawn on after it. */
export class Clock {
  pausedBy: number | null = null;
  private deadlineMs: number;
  private readonly reservesMs: number[];
  private running: Times['running'] = 'nothing';

  constructor(pace: Pace, reservesMs: readonly number[]) {
    this.deadlineMs = pace.deadlineMs + PLAYBACK_MS;
    this.reservesMs = [...reservesMs];
  }

  get times(): Times {
    const { deadlineMs, running, pausedBy } = this;
    return { deadlineMs, reservesMs: [...this.reservesMs], running, pausedBy };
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
