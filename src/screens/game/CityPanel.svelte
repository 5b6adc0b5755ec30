<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { OwnCity } from '#core/forces.ts';
  import { hexOf } from '#core/orders/order.ts';
  import type { UnitType } from '#core/rules/ruleset.ts';
  import { buildableAt, stoppageAt } from '#core/view/production.ts';
  import Badge from '../parts/Badge.svelte';
  import { capitalised, describeType, placeName, STOPPAGES, UNIT_JOBS } from '../words/game.ts';
  import { count } from '../words/status.ts';
  import type { Desk } from './desk.svelte.ts';

  const { desk, city, close }: { desk: Desk; city: OwnCity; close: Snippet } = $props();

  const { situation } = $derived(desk);
  const stoppage = $derived(stoppageAt(situation, city));
  const rally = $derived(hexOf(city.rally));

  function turnsFor(type: UnitType): number {
    return Math.max(1, situation.rules.units[type].buildTurns - city.progress);
  }
</script>

<div class="row title">
  <h2 class="grow clip">{placeName(situation, city.hex)}</h2>
  <button class="quiet rally" onclick={() => (desk.focus = { kind: 'rally', hex: city.hex })}>
    {rally === undefined ? 'Set rally point' : 'Move rally point'}
  </button>
  {@render close()}
</div>
<div class="types" role="group" aria-label="Production">
  {#each buildableAt(situation, city.hex) as type (type)}
    <button
      aria-pressed={city.builds === type}
      title={UNIT_JOBS[type]}
      onclick={() => desk.give({ kind: 'build', city: city.hex, type })}
    >
      <span class="row">
        <Badge seat={situation.view.seat} glyph={type} size={30} />
        <small aria-hidden="true">
          {turnsFor(type)}<br />{turnsFor(type) === 1 ? 'turn' : 'turns'}
        </small>
      </span>
      {capitalised(type)}<span class="unseen">, {count(turnsFor(type), 'turn')}</span>
    </button>
  {/each}
</div>
<p class={['note', { stopped: stoppage }]}>
  {stoppage ? STOPPAGES[stoppage] : describeType(situation.rules, city.builds)}
  {#if rally !== undefined}New units go to {placeName(situation, rally)}.{/if}
</p>

<style>
  .title {
    gap: 0;
    margin-block: -6px;
  }
  .rally {
    color: var(--accent);
  }
  .stopped {
    color: var(--accent);
    font-weight: 600;
  }
  .types {
    display: grid;
    gap: 5px;
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  .types button {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding: 3px 0;
    font-size: 0.82rem;
  }
  .types .row {
    gap: 3px;
  }
  small {
    font-weight: 400;
    line-height: 1;
  }
  p {
    line-height: 1.25;
  }
</style>
