import { onDestroy } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import type { PlayerView } from '#core/view/view.ts';
import type { Scene } from '../../board/scene.ts';
import type { GameClient } from '../../client/game.svelte.ts';
import { Reel } from '../../playback/reel.svelte.ts';
import { TimeLapse } from '../../playback/time-lapse.ts';

const LONGEST_TURN_MS = 700;
const LONGEST_GAME_MS = 30_000;

/** A finished game with its fog lifted, at the turn that the player has wound it to. */
export class Hindsight {
  lapse: TimeLapse | undefined = $state.raw();
  private readonly reel = new Reel();
  private turnMs = LONGEST_TURN_MS;

  readonly scene: Scene | undefined = $derived(
    this.lapse?.sceneAt(prefersReducedMotion.current ? Math.floor(this.turn) : this.turn),
  );

  /** It must be made while a component is being set up, and lasts as long. */
  constructor(game: GameClient, view: () => PlayerView) {
    onDestroy(() => this.reel.pause());
    $effect(() => {
      const { outcome, rules } = view();
      if (outcome) void game.history().then((history) => this.load(new TimeLapse(history, rules)));
    });
  }

  /** How many turns have been played, and what part of the next. */
  get turn(): number {
    return this.reel.timeMs / this.turnMs;
  }

  get playing(): boolean {
    return this.reel.running;
  }

  windTo(turn: number): void {
    this.reel.pause();
    this.reel.timeMs = turn * this.turnMs;
  }

  /** From the start, if it is at the end. */
  play(): void {
    const turns = this.lapse?.turns ?? 0;
    if (this.turn >= turns) this.windTo(0);
    this.reel.run(turns * this.turnMs);
  }

  private load(lapse: TimeLapse): void {
    this.turnMs = Math.min(LONGEST_TURN_MS, Math.ceil(LONGEST_GAME_MS / lapse.turns));
    this.windTo(lapse.turns);
    this.lapse = lapse;
  }
}
