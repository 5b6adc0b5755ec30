import { createSubscriber } from 'svelte/reactivity';
import type { GameClient } from '../../client/game.svelte.ts';

/** With this little of a deadline left, a player is warned. */
export const LOW_TIME_MS = 15_000;

const everyHalfSecond = createSubscriber((update) => {
  const timer = setInterval(update, 500);
  return () => clearInterval(timer);
});

/** The date, which whatever shows it follows. */
export function nowMs(): number {
  everyHalfSecond();
  return Date.now();
}

export interface TimeLeft {
  readonly deadlineMs: number;
  readonly reserveMs: number;
}

/** A seat's time, counted down from what the host last said. Nothing, in a game with no clock running. */
export function timeLeft(
  { status, timesAtMs }: GameClient,
  seat: number | null,
): TimeLeft | undefined {
  if (!status?.times) return undefined;
  const { deadlineMs, reservesMs, running } = status.times;
  const elapsedMs = running === 'nothing' ? 0 : nowMs() - timesAtMs;
  const isSpending = running === 'both' && seat !== null && status.progress?.awaited.includes(seat);
  const spentMs = isSpending ? Math.max(0, elapsedMs - deadlineMs) : 0;
  return {
    deadlineMs: Math.max(0, deadlineMs - elapsedMs),
    reserveMs: Math.max(0, (seat === null ? 0 : reservesMs[seat]) - spentMs),
  };
}
