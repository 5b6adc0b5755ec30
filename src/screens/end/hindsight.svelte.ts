import { onDestroy } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { sceneOf, type Scene } from '../../board/scene.ts';
import type { GameClient } from '../../client/game.svelte.ts';
import type { History, Picture } from '../../client/types.ts';
import { Film } from '../../playback/film.ts';
import { Reel } from '../../playback/reel.svelte.ts';
import { TimeLapse } from '../../playback/time-lapse.ts';
import { oneByOne, STEP_BY_STEP_MS } from '../../playback/timeline.ts';
import { eventsOf, type TurnEvent } from '../words/events.ts';

const LONGEST_TURN_MS = 700;
const LONGEST_GAME_MS = 30_000;

/** One turn as one viewer saw it, cut into steps. */
interface Cascade {
  readonly turn: number;
  readonly viewer: number | null;
  readonly picture: Picture;
  readonly events: readonly TurnEvent[];
  readonly film: Film | undefined;
}

/** A finished game, at the turn and the step that the player has wound it to, through the eyes that they chose. */
export class Hindsight {
  /** With none, there is no fog. */
  viewer: number | null = $state(null);
  /** How many steps of the next turn have been shown. */
  step = $state(0);
  private cascade: Cascade | undefined = $state.raw();
  private readonly lapse: TimeLapse;
  private readonly reel = new Reel();
  private readonly stepReel = new Reel();
  private readonly turnMs: number;
  private queue = Promise.resolve();

  /** It must be made while a component is being set up, and lasts as long. */
  constructor(
    private readonly game: GameClient,
    history: History,
    private readonly players: readonly { name: string }[],
  ) {
    this.lapse = new TimeLapse(history);
    this.turnMs = Math.min(LONGEST_TURN_MS, Math.ceil(LONGEST_GAME_MS / this.lapse.turns));
    onDestroy(() => [this.reel, this.stepReel].forEach((reel) => reel.pause()));
    const turn = $derived(this.turn);
    $effect(() => {
      // Only the latest of a quick run of turns is fetched.
      if (this.viewer !== null && turn >= 0) this.enqueue(() => this.load(this.turn));
    });
  }

  /** How many turns have been played. */
  get turn(): number {
    return Math.floor(this.reel.timeMs / this.turnMs);
  }

  get playing(): boolean {
    return this.reel.running;
  }

  get steps(): number {
    return this.cascade?.events.length ?? 0;
  }

  get caption(): TurnEvent | undefined {
    return this.step > 0 ? this.cascade?.events.at(this.step - 1) : undefined;
  }

  get scene(): Scene {
    const { cascade, viewer, reel, lapse } = this;
    if (this.step > 0 && cascade?.film) return cascade.film.sceneAt(this.stepReel.timeMs);
    if (viewer === null || !cascade)
      return lapse.sceneAt(prefersReducedMotion.current ? this.turn : reel.timeMs / this.turnMs);
    const { view, lastTurn } = cascade.picture;
    const seen = cascade.turn < lapse.turns && lastTurn ? lastTurn.before : view;
    return sceneOf(seen);
  }

  windTo(turn: number): void {
    this.reel.pause();
    [this.reel.timeMs, this.step] = [turn * this.turnMs, 0];
  }

  /** From the start, if it is at the end. */
  play(): void {
    const { turns } = this.lapse;
    this.windTo(this.turn >= turns ? 0 : this.turn);
    this.reel.run(turns * this.turnMs);
  }

  seeAs(viewer: number | null): void {
    [this.viewer, this.step] = [viewer, 0];
  }

  /** Past either end of a turn, it goes on into the one beside it. */
  stepBy(change: 1 | -1): void {
    this.reel.pause();
    this.enqueue(async () => {
      const isBack = change < 0 && this.step === 0;
      const turn = this.turn - Number(isBack);
      if (turn < 0 || turn === this.lapse.turns) return;
      await this.load(turn);
      const step = isBack ? this.steps : this.step + change;
      if (step > this.steps) return this.windTo(turn + 1);
      this.windTo(turn);
      this.step = step;
      this.stepReel.timeMs = (change > 0 ? step - 1 : step) * STEP_BY_STEP_MS;
      this.stepReel.run(step * STEP_BY_STEP_MS);
    });
  }

  private enqueue(job: () => Promise<void>): void {
    // A failure is reported as any other is, and the next job still runs.
    this.queue = this.queue.then(() => new Promise((done) => void job().finally(done)));
  }

  /** The turn that follows so many. After the last there is only the ending. */
  private async load(turn: number): Promise<void> {
    const { viewer, cascade } = this;
    if (cascade?.turn === turn && cascade.viewer === viewer) return;
    const picture = await this.game.hindsight(turn + 2, viewer);
    const { view, lastTurn } = picture;
    const events = eventsOf(picture, this.players, { isOnlooker: true, withMoves: true });
    const steps = events.map(({ observation }) => observation);
    const film = lastTurn
      ? new Film(
          lastTurn.before,
          view,
          oneByOne(lastTurn.stream, steps),
          !prefersReducedMotion.current,
        )
      : undefined;
    this.cascade = { turn, viewer, picture, events, film };
  }
}
