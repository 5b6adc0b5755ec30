<script lang="ts">
  import type { SeatStatus } from '../../client/types.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import type { TurnEvent } from '../words/events.ts';
  import { describeHex } from '../words/hex.ts';
  import { describePlan } from '../words/plan.ts';

  interface Props {
    desk: Desk;
    seats: readonly SeatStatus[];
    /** Null while they are being played back. */
    events: readonly TurnEvent[] | null;
  }

  const { desk, seats, events }: Props = $props();
  const { situation, cursor, preview } = $derived(desk);
  const MOST_EVENTS = 6;

  const atCursor = $derived.by(() => {
    if (cursor === null) return '';
    const plan = desk.hover === null ? preview?.find((plan) => desk.isChosen(plan)) : undefined;
    const offer = plan ? `. With Enter: ${describePlan(situation, plan)}` : '';
    return describeHex(situation, seats, cursor) + offer;
  });

  const summary = $derived.by(() => {
    if (!events) return '';
    const { turn, outcome } = situation.view;
    const told = events.slice(0, MOST_EVENTS).map(({ text }) => text);
    if (events.length > MOST_EVENTS) told.push(`${events.length - MOST_EVENTS} more in the list`);
    return [outcome ? 'The game has ended' : `Orders are open for turn ${turn}`, ...told].join(
      '. ',
    );
  });
</script>

<!-- What a sighted player gets from the canvas, for a screen reader. -->
<p class="unseen" role="status" aria-label="Cursor">{atCursor}</p>
<p class="unseen" role="status" aria-label="News">{summary}</p>
