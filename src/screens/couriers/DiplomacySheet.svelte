<script lang="ts">
  import type { CourierView } from '#core/couriers/view/bureau.ts';
  import { rivalsOf } from '#core/couriers/view/choices.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import Sheet from '../parts/Sheet.svelte';
  import { count } from '../words/grammar.ts';
  import Rival from './Rival.svelte';

  interface Props {
    desk: Desk;
    view: CourierView;
    seats: readonly SeatStatus[];
    onclose: () => void;
  }

  const { desk, view, seats, onclose }: Props = $props();
  const strangers = $derived(view.bureau.relations.filter(({ met }) => !met).length);
</script>

<Sheet title="Diplomacy" {onclose}>
  {#each rivalsOf(view) as seat (seat)}
    <Rival {desk} {view} {seats} {seat} />
  {/each}
  {#if strangers > 0}
    <p>
      You have yet to meet {count(strangers, 'rival')}. Find a unit or a city of theirs, and you can
      write to them.
    </p>
  {/if}
  <p class="note">
    Envelopes leave when the turn closes, and a treaty begins when its acceptance arrives. At peace,
    neither side attacks or enters the other’s cities. Sharing maps adds what they see; an ally also
    joins your wars of defence. You still win alone.
  </p>
</Sheet>
