<script lang="ts">
  import { hasMet } from '#core/couriers/view/bureau.ts';
  import type { PlayerView } from '#core/view/view.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import { ordinal } from '../words/grammar.ts';
  import Badge from './Badge.svelte';

  const { view, seats }: { view: PlayerView; seats: readonly SeatStatus[] } = $props();

  const teamOf = (seat: number): number => seats[seat].team ?? 0;
  const rows = $derived(
    view.standings
      .map((standing, seat) => ({ ...standing, seat, place: view.outcome?.placings[seat] ?? 0 }))
      .filter(({ seat }) => hasMet(view, seat))
      .sort((a, b) => a.place - b.place || teamOf(a.seat) - teamOf(b.seat) || b.tenure - a.tenure),
  );
</script>

<table>
  <thead class="note">
    <tr><th>Player</th><th>Cities</th><th>Tenure</th></tr>
  </thead>
  <tbody>
    {#each rows as { seat, place, cities, tenure } (seat)}
      <tr>
        <th scope="row">
          <div class="row">
            {#if place > 0}<span class="note">{ordinal(place)}</span>{/if}
            <Badge {seat} />
            <bdi class="clip">{seats[seat].name}</bdi>{#if seats[seat].team !== null}<small>
                Team {seats[seat].team}
              </small>{/if}
          </div>
        </th>
        <td>{cities}</td>
        <td>{tenure}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-variant-numeric: tabular-nums;
  }
  th,
  td {
    padding: 5px 0;
    border-bottom: 1px solid var(--rule);
    text-align: right;
  }
  th:first-child {
    width: 60%;
    text-align: left;
  }
  small {
    color: var(--faint);
    font-weight: 400;
    white-space: nowrap;
  }
  .row .note {
    min-width: 1.9em;
  }
</style>
