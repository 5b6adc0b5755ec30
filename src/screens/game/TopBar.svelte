<script lang="ts">
  import { supplyCap, supplyUsed } from '#core/forces.ts';
  import { citiesToWin, seatsOn, sidesOf } from '#core/view/sides.ts';
  import { latestTurn, type PlayerView } from '#core/view/view.ts';
  import { installation } from '../../client/installation.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import { beckon } from '../live/attention.svelte.ts';
  import IconButton from '../parts/IconButton.svelte';
  import { count } from '../words/grammar.ts';
  import { describeConnection } from '../words/status.ts';
  import Standings from './Standings.svelte';

  interface Props {
    status: Status;
    view: PlayerView;
    onOpen: (sheet: 'menu' | 'list' | 'chat' | 'diplomacy') => void;
  }

  const { status, view, onOpen }: Props = $props();
  const { rules, forces, roles } = $derived(view);

  const turn = $derived(latestTurn(view));
  const { side } = $derived(roles[view.seat]);
  const held = $derived(sidesOf(view).find((other) => other.side === side)?.cities ?? 0);
  const [used, cap] = $derived([supplyUsed(rules, forces), supplyCap(rules, forces)]);
  const isCutOff = $derived(status.connection !== 'connected' || status.trouble !== null);
</script>

<svelte:head><title>{beckon.text}Turn {turn} · Every Last City</title></svelte:head>

<header>
  <IconButton icon="menu" label="Menu" onclick={() => onOpen('menu')}>
    {#if installation.hasUpdate}<span class="pill">new</span>{/if}
  </IconButton>
  <div class="turn">
    <div class="row">
      <h1>Turn {turn}</h1>
      <span>of {view.turnLimit}</span>
    </div>
    <p role="status" aria-label="Connection" class={{ cut: isCutOff }}>
      {describeConnection(status)}
    </p>
  </div>
  <button class="quiet aims" onclick={() => onOpen('menu')}>
    <span>
      {seatsOn(view, side).length > 1 ? 'Team' : 'Cities'} <b>{held}/{citiesToWin(view, side)}</b>
      <span class={{ spare: view.bureau }}>to win</span>
    </span>
    <span class={{ cut: used >= cap }}>
      Supply <b>{used}/{cap}</b><span class={{ spare: view.bureau }}>
        {used >= cap ? ' full' : ''}
      </span>
    </span>
  </button>
  <div class="standings"><Standings {view} seats={status.seats} /></div>
  <div class="row tools">
    {#if view.bureau && !view.outcome}
      {const offers = $derived(view.bureau.relations.filter(({ offer }) => offer).length)}
      <IconButton
        icon="envelope"
        label={offers > 0 ? `Diplomacy, ${count(offers, 'offer')}` : 'Diplomacy'}
        onclick={() => onOpen('diplomacy')}
      >
        {#if offers > 0}<span class="pill">{offers}</span>{/if}
      </IconButton>
    {/if}
    <IconButton icon="list" label="Units, cities and events" onclick={() => onOpen('list')} />
    {#if status.progress?.mode.kind !== 'local'}
      {const { unread } = $derived(status)}
      <IconButton
        icon="chat"
        label={unread > 0 ? `Chat, ${unread} unread` : 'Chat'}
        onclick={() => onOpen('chat')}
      >
        {#if unread > 0}<span class="pill">{unread}</span>{/if}
      </IconButton>
    {/if}
  </div>
</header>

<style>
  header {
    z-index: 1;
    display: grid;
    grid-template-columns: auto auto auto minmax(0, 1fr) auto;
    align-items: center;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    background: var(--night);
    color: var(--cream);
    box-shadow: var(--shadow);
  }
  .turn {
    padding: 4px 0;
  }
  .turn .row {
    gap: 5px;
    align-items: baseline;
    white-space: nowrap;
  }
  h1 {
    font-size: 1.45rem;
  }
  p,
  .aims,
  .turn span {
    color: var(--mist);
    font-size: 0.8rem;
    line-height: 1.25;
  }
  .cut {
    color: var(--gold);
  }
  .aims {
    display: grid;
    gap: 0;
    align-content: center;
    justify-content: stretch;
    margin: 0 20px;
    padding: 0;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }
  b {
    color: var(--cream);
  }
  .standings {
    justify-self: end;
    max-width: 100%;
  }
  .tools {
    gap: 0;
  }
  .pill {
    position: absolute;
    top: 2px;
    right: 0;
    padding: 0 5px;
    font-size: 0.68rem;
  }
  @media (max-width: 720px) {
    header {
      grid-template-columns: auto minmax(0, 1fr) auto auto;
    }
    .aims {
      margin: 0 2px;
      text-align: right;
    }
    .spare {
      display: none;
    }
    .standings {
      grid-area: 2 / 1 / 3 / -1;
      justify-self: stretch;
      padding: 0 8px 6px;
    }
  }
</style>
