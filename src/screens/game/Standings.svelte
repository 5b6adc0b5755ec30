<script lang="ts">
  import { hasMet } from '#core/couriers/view/bureau.ts';
  import type { PlayerView } from '#core/view/view.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import Icon from '../parts/Icon.svelte';
  import { count } from '../words/grammar.ts';

  const { view, seats }: { view: PlayerView; seats: readonly SeatStatus[] } = $props();
  const { standings, roles } = $derived(view);
  const met = $derived([...seats.keys()].filter((seat) => hasMet(view, seat)));
  const bySide = $derived(met.toSorted((a, b) => roles[a].side - roles[b].side));

  function stateOf(
    { kind, connected, ready, standIn, hasLeft, isVacant }: SeatStatus,
    seat: number,
  ): string | undefined {
    if (standings[seat].outOnTurn !== null) return 'out';
    if (kind === 'bot' || view.outcome) return undefined;
    if (standIn) return 'bot';
    if (hasLeft) return 'left';
    if (isVacant) return 'vacant';
    return ready ? 'committed' : connected ? undefined : 'away';
  }
</script>

<ul aria-label="Standings" class={{ crowded: seats.length > 4 }}>
  {#each bySide as seat (seat)}
    {const { name, team } = $derived(seats[seat])}
    {const state = $derived(stateOf(seats[seat], seat))}
    <li class={['row', state, { own: seat === view.seat }]} title={name}>
      <Badge {seat} size={18} />
      <bdi class="clip">{name}</bdi>
      {#if team !== null}<span class="unseen">team {team}</span>{/if}
      {#if state !== 'out'}<b aria-hidden="true">{standings[seat].cities}</b>{/if}
      <span class="unseen">{count(standings[seat].cities, 'city', 'cities')}</span>
      {#if state === 'committed'}
        <i role="img" aria-label={state}><Icon name="tick" size={13} /></i>
      {:else if state}
        <i>{state}</i>
      {/if}
    </li>
  {/each}
  {#if met.length < seats.length}
    <li class="row unmet"><span class="clip">{seats.length - met.length} unmet</span></li>
  {/if}
</ul>

<style>
  /* In a grid the longest name is cut first. */
  ul {
    display: grid;
    gap: 4px;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, max-content);
  }
  li {
    position: relative;
    gap: 4px;
    min-width: 0;
    padding: 3px 8px 3px 4px;
    border: 1px solid transparent;
    border-radius: 99px;
    background: #ffffff17;
    font-size: 0.85rem;
  }
  bdi {
    max-width: 9em;
  }
  .unmet {
    padding-left: 8px;
    color: var(--mist);
  }
  .own {
    border-color: #ffffff66;
  }
  .out bdi {
    text-decoration: line-through;
  }
  i {
    display: flex;
    color: var(--gold);
    font-style: normal;
  }
  .committed i {
    position: absolute;
    top: -5px;
    left: -3px;
    border-radius: 50%;
    background: #8fe0a4;
    color: var(--night);
  }
  @media (max-width: 720px) {
    .crowded {
      grid-auto-flow: row;
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    .crowded bdi {
      flex: 1;
    }
  }
  @media (min-width: 721px) and (max-width: 1100px) {
    .crowded bdi {
      position: absolute;
      opacity: 0;
      max-width: 1px;
    }
  }
</style>
