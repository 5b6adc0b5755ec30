import { prefersReducedMotion } from 'svelte/motion';
import type { Observation } from '#core/view/observation.ts';
import type { Scene } from '../board/scene.ts';
import type { Picture } from '../client/types.ts';
import { Film } from './film.ts';
import { Reel } from './reel.svelte.ts';
import { isHeadline, timelineOf } from './timeline.ts';

/** Plays a turn back on the board. Its pace is this page's own business, and never leaves it. */
export class Projector {
  private film: Film | undefined = $state.raw();
  private readonly reel = new Reel(() => this.speed());

  /** What to show, while there is anything. */
  readonly scene: Scene | undefined = $derived(this.film?.sceneAt(this.reel.timeMs));

  /** The latest headline to have begun. */
  readonly highlight: Observation | undefined = $derived(
    this.film?.timeline.cues.findLast(
      ({ observation, startMs }) => startMs <= this.reel.timeMs && isHeadline(observation),
    )?.observation,
  );

  constructor(
    private readonly speed: () => number,
    /** Called when a playback has run out or been skipped. */
    private readonly onEnd: () => void,
  ) {}

  get playing(): boolean {
    return this.film !== undefined;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.film ? this.reel.timeMs / this.film.timeline.lengthMs : 1;
  }

  play({ view, lastTurn }: Picture): void {
    if (!lastTurn) return;
    const timeline = timelineOf(lastTurn.stream);
    this.film = new Film(lastTurn.before, view, timeline, !prefersReducedMotion.current);
    this.reel.timeMs = 0;
    this.reel.run(timeline.lengthMs, () => this.skip());
  }

  skip(): void {
    if (!this.film) return;
    this.close();
    this.onEnd();
  }

  close(): void {
    this.reel.pause();
    this.film = undefined;
  }
}
