<script lang="ts">
  import type { Snippet } from 'svelte';
  import { hasCouriers } from '#core/couriers/view/bureau.ts';
  import type { OwnCity } from '#core/forces.ts';
  import type { Hex } from '#core/grid.ts';
  import { hexOf } from '#core/orders/order.ts';
  import { buildableAt, turnsToBuild } from '#core/view/production.ts';
  import Works from '../couriers/Works.svelte';
  import Badge from '../parts/Badge.svelte';
  import { describeWork } from '../words/city.ts';
  import { jobOf } from '../words/couriers.ts';
  import { placeName, UNIT_JOBS } from '../words/game.ts';
  import { capitalised, count } from '../words/grammar.ts';
  import type { Desk } from './desk.svelte.ts';
  import Destination from './Destination.svelte';
  import Subject from './Subject.svelte';
  import { rallyOrder } from './taps.ts';

  interface Props {
    desk: Desk;
    city: OwnCity;
    isDone: boolean;
    buttons: Snippet;
  }

  const { desk, city, isDone, buttons }: Props = $props();
  const { situation } = $derived(desk);
  const { view } = $derived(situation);
  const { seat } = $derived(view);
</script>

<Subject
  {seat}
  glyph={city.project?.work ?? city.builds}
  title={placeName(situation, city.hex)}
  text={describeWork(situation, city)}
  children={buttons}
/>
{#if isDone}
  {const order = $derived(desk.orders.at(-1))}
  {#if order?.kind === 'build'}
    <p class="note">{UNIT_JOBS[city.builds]}</p>
  {:else if order?.kind === 'work' && hasCouriers(view)}
    <p class="note">{jobOf(view.rules.couriers, order.work)}</p>
  {/if}
{:else}
  <div class="types" role="group" aria-label="Production">
    {#each buildableAt(situation, city.hex) as type (type)}
      {const turns = $derived(turnsToBuild(situation, city, type))}
      <button
        aria-pressed={city.builds === type && !city.project}
        aria-label="{capitalised(type)}, {count(turns, 'turn')}"
        title={UNIT_JOBS[type]}
        onclick={() => desk.conclude({ kind: 'build', city: city.hex, type })}
      >
        <span class="row">
          <Badge {seat} glyph={type} size={30} />
          <small aria-hidden="true">{turns}<br />{turns === 1 ? 'turn' : 'turns'}</small>
        </span>
        {capitalised(type)}
      </button>
    {/each}
  </div>
  {#if hasCouriers(view)}<Works {desk} {view} {city} />{/if}
  <Destination
    label="Rally point"
    none="None: tap the map"
    {situation}
    from={city.hex}
    value={hexOf(city.rally)}
    onchange={(hex: Hex | undefined) => desk.give(rallyOrder(city.hex, hex))}
  />
{/if}

<style>
  .types {
    display: grid;
    gap: 5px;
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  button {
    flex-direction: column;
    gap: 0;
    padding: 3px 0;
    font-size: 0.82rem;
  }
  .row {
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
