<script lang="ts">
  import type { SeatStatus } from '../../client/types.ts';
  import IconButton from '../parts/IconButton.svelte';
  import { capitalised } from '../words/grammar.ts';
  import { describeGroup, describePlan } from '../words/plan.ts';
  import CityPanel from './CityPanel.svelte';
  import CityTabs from './CityTabs.svelte';
  import type { Desk } from './desk.svelte.ts';
  import { onUnits, type Focus } from './focus.ts';
  import Inspector from './Inspector.svelte';
  import Subject from './Subject.svelte';
  import UnitPanel from './UnitPanel.svelte';

  interface Props {
    desk: Desk;
    focus: Focus;
    seats: readonly SeatStatus[];
  }

  const { desk, focus, seats }: Props = $props();
  const { situation, chosen, hex } = $derived(desk);
  const city = $derived(situation.view.forces.cities.find((city) => city.hex === hex));
</script>

{#snippet buttons()}
  <div class="row buttons">
    {#if focus.kind === 'units' && !focus.done}
      {const { ids, gathering } = $derived(focus)}
      <IconButton
        icon="group"
        label="Select more"
        aria-pressed={gathering === true}
        onclick={() => desk.select(onUnits(ids, !gathering))}
      />
    {/if}
    <IconButton icon="close" label="Deselect" onclick={() => desk.select(undefined)} />
  </div>
{/snippet}

<section class="card stack" aria-label="Selection" tabindex="-1">
  {#if focus.kind === 'units' && chosen.length > 0}
    {const [{ unit }] = $derived(chosen)}
    {const isGroup = $derived(chosen.length > 1)}
    {const health = $derived(`${unit.hitPoints}/${situation.rules.hitPoints}`)}
    <Subject
      seat={unit.seat}
      glyph={unit.type}
      title={isGroup ? `${chosen.length} units` : capitalised(unit.type)}
      aside={isGroup ? undefined : `${health}${unit.dugIn ? ', dug in' : ''}`}
      text={focus.gathering && !focus.done
        ? 'Tap units to add them, then where they should go.'
        : isGroup
          ? describeGroup(situation, chosen)
          : describePlan(situation, chosen[0])}
      children={buttons}
    />
    {#if !focus.done}<UnitPanel {desk} />{/if}
  {:else if focus.kind === 'city' && city}
    <CityPanel {desk} {city} isDone={focus.done ?? false} {buttons} />
  {:else if hex !== undefined}
    <Inspector {situation} {hex} {seats} {buttons} />
  {/if}
  {#if city && !focus.done && chosen.length <= 1}<CityTabs {desk} {city} />{/if}
</section>

<style>
  section {
    gap: 8px;
    min-height: 0;
    max-height: 60dvh;
    padding: 10px 12px;
    outline: 0;
    overflow-y: auto;
  }
  .buttons {
    gap: 0;
    align-self: start;
    margin: -4px -8px -4px -6px;
  }
</style>
