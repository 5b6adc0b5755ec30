<script lang="ts">
  import { supplyCap, supplyUsed } from '#core/forces.ts';
  import { areAllies, citiesToWin, sidesOf } from '#core/view/sides.ts';
  import type { PlayerView } from '#core/view/view.ts';
  import type { SeatStatus, Status } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import { count, describeConnection } from '../words/status.ts';

  interface Props {
    status: Status;
    view: PlayerView;
    onMenu: () => void;
  }

  const { status, view, onMenu }: Props = $props();
  const { rules, forces, standings, roles } = $derived(view);

  const { side } = $derived(roles[view.seat]);
  const held = $derived(sidesOf(view).find((other) => other.side === side)?.cities ?? 0);
  const [used, cap] = $derived([supplyUsed(rules, forces), supplyCap(rules, forces)]);

  function stateOf({ kind, connected, ready }: SeatStatus, seat: number): string | undefined {
    if (standings[seat].outOnTurn !== null) return 'out';
    if (kind === 'bot' || view.outcome) return undefined;
    return ready ? 'committed' : connected ? undefined : 'away';
  }
</script>

<header>
  <div class="row">
    <button class="quiet" aria-label="Menu" onclick={onMenu}>
      <svg viewBox="0 0 20 20" width="20" aria-hidden="true">
        <path d="M2 4H18M2 10H18M2 16H18" stroke="currentColor" stroke-width="2" />
      </svg>
    </button>
    <div class="turn">
      <div class="row">
        <h1>Turn {view.outcome ? view.turn - 1 : view.turn}</h1>
        <span>of {view.turnLimit}</span>
      </div>
      <p role="status" aria-label="Connection" class={{ cut: status.connection !== 'connected' }}>
        {describeConnection(status)}
      </p>
    </div>
    <p class="aims grow">
      <span>Cities <b>{held}/{citiesToWin(view, side)}</b> to win</span>
      <span class={{ cut: used >= cap }}>
        Supply <b>{used}/{cap}</b>{used >= cap ? ' full' : ''}
      </span>
    </p>
  </div>
  <ul aria-label="Standings">
    {#each status.seats as player, seat (seat)}
      {const state = $derived(stateOf(player, seat))}
      <li class={['row', state, { own: areAllies(view, view.seat, seat) }]}>
        <Badge {seat} size={18} />
        <bdi class="clip">{player.name}</bdi>
        {#if player.team !== null}<small title="Team {player.team}">T{player.team}</small>{/if}
        <b aria-hidden="true">{standings[seat].cities}</b>
        <span class="unseen">{count(standings[seat].cities, 'city', 'cities')}</span>
        {#if state === 'committed'}
          <i role="img" aria-label={state}>✓</i>
        {:else if state}
          <i>{state}</i>
        {/if}
      </li>
    {/each}
  </ul>
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 20px;
    padding: env(safe-area-inset-top) max(8px, env(safe-area-inset-right)) 0
      env(safe-area-inset-left);
    background: var(--night);
    color: var(--cream);
    box-shadow: var(--shadow);
  }
  header > div {
    flex: 1 0 auto;
    gap: 0;
    max-width: 100%;
    min-height: 52px;
  }
  .turn .row {
    gap: 5px;
    align-items: baseline;
  }
  h1 {
    font-size: 1.45rem;
  }
  p,
  .turn span {
    color: #c9d2d2;
    font-size: 0.8rem;
    line-height: 1.25;
  }
  .cut {
    color: var(--gold);
  }
  .aims {
    display: grid;
    margin: 0 4px 0 20px;
    text-align: right;
    white-space: nowrap;
  }
  b {
    color: var(--cream);
  }
  ul {
    display: flex;
    flex: 99 1 auto;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    justify-content: end;
    padding: 0 0 6px 8px;
  }
  li {
    gap: 5px;
    padding: 3px 9px 3px 5px;
    border: 1px solid transparent;
    border-radius: 99px;
    background: #ffffff17;
    font-size: 0.85rem;
  }
  bdi {
    max-width: 9em;
  }
  small {
    color: #c9d2d2;
  }
  .own {
    border-color: #ffffff66;
  }
  .out bdi {
    text-decoration: line-through;
  }
  i {
    color: var(--gold);
    font-style: normal;
  }
  .committed i {
    color: #8fe0a4;
  }
  @media (max-width: 720px) {
    ul {
      justify-content: start;
    }
    bdi {
      max-width: 5.5em;
    }
  }
  @media (min-width: 721px) {
    ul {
      padding-block: 6px;
    }
  }
</style>
