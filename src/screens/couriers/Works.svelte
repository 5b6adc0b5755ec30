<script lang="ts">
  import type { Work } from '#core/couriers/rules.ts';
  import type { CourierView } from '#core/couriers/view/bureau.ts';
  import { prospectOf, turnsToRaise, worksOpenTo } from '#core/couriers/view/choices.ts';
  import type { OwnCity } from '#core/forces.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import Badge from '../parts/Badge.svelte';
  import { describeLag, jobOf } from '../words/couriers.ts';
  import { capitalised, count } from '../words/grammar.ts';

  const { desk, view, city }: { desk: Desk; view: CourierView; city: OwnCity } = $props();

  function gainFrom(work: Work): string {
    if (work === 'capital') return 'ends blackout';
    if (work === 'citadel') return 'guards wires';
    const prospect = prospectOf(view, city.hex, work);
    if (prospect === 'noLine') return 'no line home';
    if (prospect === 'noQuicker') return 'no quicker';
    const { lag, reach } = prospect;
    return lag > 0 || reach === 0 ? describeLag(lag) : `covers ${count(reach, 'hex', 'hexes')}`;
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
      <span class="row">
        <Badge seat={view.seat} glyph={work} size={26} />
        <span>{capitalised(work)}<br /><small>{turns}</small></span>
      </span>
      <small>{gain}</small>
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
    flex-direction: column;
    gap: 1px;
    padding: 3px 0;
    font-size: 0.82rem;
    line-height: 1.05;
  }
  .row {
    gap: 4px;
    text-align: left;
  }
  small {
    font-weight: 400;
  }
</style>
