import { onDestroy, untrack } from 'svelte';
import type { Director } from '../../board/director.svelte.ts';
import type { Picture } from '../../client/types.ts';
import { Projector } from '../../playback/projector.svelte.ts';
import { preferences, sound } from '../preferences.svelte.ts';
import { eventsOf, type TurnEvent } from '../words/events.ts';

interface Source {
  picture(): Picture;
  players(): readonly { name: string }[];
  /** A spectator is not the "you" of the captions. */
  readonly isOnlooker?: boolean;
  isUnwatched(): boolean;
  onWatched(): void;
}

/** Shows each turn that the player has not seen, with its captions, camera work and sound. */
export class Screening {
  readonly projector: Projector = new Projector(
    () => preferences.speed.current,
    () => this.end(),
  );
  readonly events: readonly TurnEvent[] = $derived.by(() =>
    eventsOf(
      this.source.picture(),
      untrack(() => this.source.players()),
      { isOnlooker: this.source.isOnlooker },
    ),
  );
  readonly caption: TurnEvent | undefined = $derived(
    this.events.find(({ observation }) => observation === this.projector.highlight),
  );

  /** It must be made while a component is being set up, and lasts as long. */
  constructor(
    private readonly director: Director,
    private readonly source: Source,
  ) {
    onDestroy(() => this.projector.close());
    $effect.pre(() => {
      source.picture();
      untrack(() => (source.isUnwatched() ? this.watch() : this.projector.close()));
    });
    $effect(() => {
      if (this.projector.playing) this.stage(this.events);
      else director.goBack();
    });
    $effect(() => {
      const { caption } = this;
      if (caption) director.bringIntoView(caption.hex);
      untrack(() => caption?.tone && sound(caption.tone));
    });
  }

  watch(): void {
    this.projector.play(this.source.picture());
  }

  private stage(events: readonly TurnEvent[]): void {
    const action = events.filter(({ observation }) => observation.kind !== 'built');
    this.director.stage(action.map(({ hex }) => hex));
  }

  private end(): void {
    const { seat, outcome } = this.source.picture().view;
    if (outcome) sound(outcome.placings[seat] === 1 ? 'victory' : 'defeat');
    this.source.onWatched();
  }
}
