<script lang="ts">
  import type { Work } from '#core/couriers/rules.ts';
  import type { CourierView } from '#core/couriers/view/bureau.ts';
  import { prospectOf, turnsToRaise, worksOpenTo } from '#core/couriers/view/choices.ts';
  import type { OwnCity } from '#core/forces.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import Badge from '../parts/Badge.svelte';
  import { jobOf } from '../words/couriers.ts';
  import { capitalised } from '../words/game.ts';
  import { count } from '../words/status.ts';

  const { desk, view, city }: { desk: Desk; view: CourierView; city: OwnCity } = $props();

  function gainFrom(work: Work): string {
    if (work === 'capital') return 'ends blackout';
    if (work === 'citadel') return 'guards wires';
    const hexes = prospectOf(view, city.hex, work);
    return hexes === undefined
      ? 'no line home'
      : hexes === 0
        ? 'no quicker'
        : `speeds ${count(hexes, 'hex', 'hexes')}`;
  }
</script>

<div role="group" aria-label="Works">
  {#each worksOpenTo(view, city.hex) as work (work)}
    {const turns = $derived(count(turnsToRaise(view, city, work), 'turn'))}
    {const gain = $derived(gainFrom(work))}
    <button
      aria-pressed={city.project?.work === work}
      aria-label="{capitalised(work)}, {turns}, {gain}"
      title={jobOf(view.rules.couriers, work)}
      onclick={() => desk.conclude({ kind: 'work', city: city.hex, work })}
    >
      <Badge seat={view.seat} glyph={work} size={28} />
      <span>{capitalised(work)} <small>{turns}<br />{gain}</small></span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: 5px;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  button {
    gap: 3px;
    justify-content: start;
    padding: 3px;
    font-size: 0.82rem;
    line-height: 1.1;
    text-align: left;
  }
  small {
    font-weight: 400;
  }
</style>
