<script lang="ts">
  import type { OwnCity } from '#core/forces.ts';
  import { UNIT_TYPES, type UnitType } from '#core/rules/ruleset.ts';
  import { stoppageAt } from '#core/view/production.ts';
  import Badge from '../parts/Badge.svelte';
  import { capitalised, placeName, STOPPAGES, UNIT_JOBS } from '../words/game.ts';
  import { count } from '../words/status.ts';
  import type { Desk } from './desk.svelte.ts';

  const { desk, city }: { desk: Desk; city: OwnCity } = $props();

  const { situation } = $derived(desk);
  const stoppage = $derived(stoppageAt(situation, city));
  const rally = $derived(city.rally && 'hex' in city.rally ? city.rally.hex : undefined);

  function turnsFor(type: UnitType): number {
    return Math.max(1, situation.rules.units[type].buildTurns - city.progress);
  }
</script>

<div class="row">
  <h3 class="grow clip">{placeName(situation, city.hex)} builds</h3>
  <button class="quiet rally" onclick={() => (desk.focus = { kind: 'rally', hex: city.hex })}>
    {rally === undefined ? 'Set rally point' : 'Move rally point'}
  </button>
</div>
<div class="types" role="group" aria-label="Production">
  {#each UNIT_TYPES as type (type)}
    <button
      aria-pressed={city.builds === type}
      title={UNIT_JOBS[type]}
      onclick={() => desk.give({ kind: 'build', city: city.hex, type })}
    >
      <Badge seat={situation.view.seat} glyph={type} size={30} />
      <span>{capitalised(type)}<small>{count(turnsFor(type), 'turn')}</small></span>
    </button>
  {/each}
</div>
{#if stoppage}<p class="note">{STOPPAGES[stoppage]}</p>{/if}
{#if rally !== undefined}<p class="note">New units go to {placeName(situation, rally)}.</p>{/if}

<style>
  .rally {
    margin-block: -8px;
    padding-right: 0;
    color: var(--accent);
  }
  .types {
    display: grid;
    gap: 6px;
    grid-template-columns: repeat(3, 1fr);
  }
  .types button {
    gap: 4px;
    padding: 4px;
    font-size: 0.88rem;
    line-height: 1.15;
    text-align: left;
  }
  small {
    display: block;
    font-weight: 400;
  }
</style>
