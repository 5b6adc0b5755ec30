export const PACE_NAMES = ['brisk', 'standard', 'relaxed', 'none'] as const;
export type PaceName = (typeof PACE_NAMES)[number];

export interface Pace {
  readonly deadlineMs: number;
  /** For the whole game. It is used only after a deadline, and refilled only by a decree. */
  readonly reserveMs: number;
}

export const PACES: Record<PaceName, Pace | null> = {
  brisk: { deadlineMs: 45_000, reserveMs: 120_000 },
  standard: { deadlineMs: 75_000, reserveMs: 180_000 },
  relaxed: { deadlineMs: 180_000, reserveMs: 600_000 },
  none: null,
};

/** Added to every deadline, for watching the last turn. */
export const PLAYBACK_MS = 10_000;
export const MAX_CLOCK_MS = 1_000_000;
