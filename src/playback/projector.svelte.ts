import type { Hex } from '#core/grid.ts';
import { hexAt } from '../board/geometry.ts';
import type { Scene } from '../board/scene.ts';
import type { Picture } from '../client/types.ts';
import { Film } from './film.ts';
import { timelineOf } from './timeline.ts';

/** A frame later than this, as in a tab that was hidden, counts as only this late. */
const LONGEST_FRAME_MS = 250;

/** Plays a turn back on the board. Its pace is this page's own business, and never leaves it. */
export class Projector {
  private film: Film | undefined = $state.raw();
  private timeMs = $state(0);
  private request = 0;

  /** What to show, while there is anything. */
  readonly scene: Scene | undefined = $derived(this.film?.sceneAt(this.timeMs));

  /** The place of the fight or capture now showing, for the camera. */
  readonly focus: Hex | undefined = $derived.by(() => {
    const effect = this.scene?.effects.at(-1);
    return this.scene && effect && hexAt(this.scene.grid, effect.at);
  });

  get playing(): boolean {
    return this.film !== undefined;
  }

  play({ view, lastTurn }: Picture): void {
    this.stop();
    if (!lastTurn) return;
    const film = new Film(lastTurn.before, view, timelineOf(lastTurn.stream));
    this.film = film;
    this.timeMs = 0;
    let lastFrameMs: number | undefined;
    const frame = (nowMs: number): void => {
      this.timeMs += Math.min(nowMs - (lastFrameMs ?? nowMs), LONGEST_FRAME_MS);
      lastFrameMs = nowMs;
      if (this.timeMs < film.timeline.lengthMs) this.request = requestAnimationFrame(frame);
      else this.stop();
    };
    this.request = requestAnimationFrame(frame);
  }

  stop(): void {
    cancelAnimationFrame(this.request);
    this.film = undefined;
  }
}
