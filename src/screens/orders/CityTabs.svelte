<script lang="ts">
  import type { OwnCity } from '#core/forces.ts';
  import Badge from '../parts/Badge.svelte';
  import { placeName } from '../words/game.ts';
  import { capitalised } from '../words/grammar.ts';
  import type { Desk } from './desk.svelte.ts';

  const { desk, city }: { desk: Desk; city: OwnCity } = $props();

  const { situation, chosen } = $derived(desk);
  const units = $derived(situation.view.forces.units.filter(({ hex }) => hex === city.hex));
</script>

{#if units.length > 0}
  <div class="row" role="group" aria-label="In this city">
    <button
      class="grow"
      aria-pressed={chosen.length === 0}
      onclick={() => desk.select({ kind: 'city', hex: city.hex })}
    >
      <span class="clip">
        {placeName(situation, city.hex)}: builds {city.project?.work ?? city.builds}
      </span>
    </button>
    {#each units as { id, seat, type } (id)}
      <button
        class="unit"
        aria-label={capitalised(type)}
        aria-pressed={chosen.at(0)?.unit.id === id}
        onclick={() => desk.selectUnits([id])}
      >
        <Badge {seat} glyph={type} size={32} />
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    gap: 5px;
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }
  button {
    padding: 0 8px;
    font-size: 0.9rem;
  }
  .unit {
    width: 44px;
    padding: 0;
  }
</style>
