<script lang="ts">
  import type { Order } from '#core/orders/order.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import { capitalised } from '../words/game.ts';
  import { describePlan } from '../words/plan.ts';
  import CityPanel from './CityPanel.svelte';
  import CityTabs from './CityTabs.svelte';
  import type { Desk, Focus } from './desk.svelte.ts';
  import Inspector from './Inspector.svelte';
  import Subject from './Subject.svelte';
  import UnitPanel from './UnitPanel.svelte';

  interface Props {
    desk: Desk;
    focus: Focus;
    seats: readonly SeatStatus[];
  }

  const { desk, focus, seats }: Props = $props();
  const { situation, plan } = $derived(desk);
  const city = $derived(situation.view.forces.cities.find(({ hex }) => hex === focus.hex));

  function undo(order: Order): void {
    desk.give(order);
    desk.select(focus.hex, focus.unit);
  }
</script>

{#snippet close()}
  <button class="quiet" aria-label="Deselect" onclick={() => (desk.focus = undefined)}>✕</button>
{/snippet}

<section class="card stack" aria-label="Selection" aria-live="polite">
  {#if focus.kind === 'rally'}
    <Subject
      title="Rally point"
      text="Tap where new units should go, or the city itself to clear it."
    >
      {@render close()}
    </Subject>
  {:else}
    {#if plan}
      {const { seat, type, hitPoints, dugIn } = $derived(plan.unit)}
      <Subject
        {seat}
        glyph={type}
        title={capitalised(type)}
        aside="{hitPoints}/{situation.rules.hitPoints}{dugIn ? ', dug in' : ''}"
        text={describePlan(situation, plan)}
      >
        {#if focus.kind === 'ordered'}
          {const order = $derived(focus.undo)}
          <button onclick={() => undo(order)}>Undo</button>
        {:else}
          {@render close()}
        {/if}
      </Subject>
    {/if}
    {#if focus.kind === 'selected'}
      {#if plan}
        <UnitPanel {desk} {plan} />
      {:else if city}
        <CityPanel {desk} {city} {close} />
      {:else}
        <Inspector {situation} hex={focus.hex} {seats} />
      {/if}
      {#if city}<CityTabs {desk} {city} />{/if}
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 8px;
    max-height: 55dvh;
    padding: 10px 12px;
    overflow-y: auto;
  }
</style>
