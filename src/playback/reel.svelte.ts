/** A frame later than this, as in a tab that was hidden, counts as only this late. */
const LONGEST_FRAME_MS = 250;

/** A clock that runs while the page is being drawn, and so waits for a player who has looked away. */
export class Reel {
  timeMs = $state(0);
  running = $state(false);
  private request = 0;

  constructor(private readonly speed: () => number = () => 1) {}

  /** Runs on from where it is. */
  run(lengthMs: number, onEnd?: () => void): void {
    this.pause();
    this.running = true;
    let lastFrameMs: number | undefined;
    const frame = (nowMs: number): void => {
      const elapsedMs = Math.min(nowMs - (lastFrameMs ?? nowMs), LONGEST_FRAME_MS);
      lastFrameMs = nowMs;
      this.timeMs = Math.min(lengthMs, this.timeMs + elapsedMs * this.speed());
      this.running = this.timeMs < lengthMs;
      if (this.running) this.request = requestAnimationFrame(frame);
      else onEnd?.();
    };
    this.request = requestAnimationFrame(frame);
  }

  pause(): void {
    cancelAnimationFrame(this.request);
    this.running = false;
  }
}
