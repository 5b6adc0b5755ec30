<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import Icon from '../parts/Icon.svelte';
  import { minutes } from '../words/pace.ts';
  import { timeLeft } from './countdown.svelte.ts';

  const { game, status }: { game: GameClient; status: Status } = $props();

  const seat = $derived(status.seat ?? status.handOff?.seat ?? null);
  const left = $derived(timeLeft(game, seat));
  const paused = $derived((status.times?.pausedBy ?? null) !== null);
  const isAwaited = $derived(seat !== null && status.progress?.awaited.includes(seat));
</script>

{#if left}
  {const isOver = $derived(left.deadlineMs === 0)}
  <button
    class={{ urgent: isAwaited && left.deadlineMs <= 15_000 }}
    aria-label={paused ? 'Resume the clock' : 'Pause the clock'}
    aria-describedby="time-left"
    onclick={() => game.tell('move', { kind: 'pause', paused: !paused })}
  >
    <Icon name={paused ? 'play' : 'pause'} size={18} />
    <span id="time-left">
      <b>{minutes(isOver ? left.reserveMs : left.deadlineMs)}</b>
      <small>{isOver ? 'reserve' : `+ ${minutes(left.reserveMs)}`}</small>
    </span>
  </button>
{/if}

<style>
  button {
    gap: 4px;
    padding: 0 10px 0 8px;
    border-color: #ffffff55;
    background: var(--night);
    color: var(--cream);
    font-variant-numeric: tabular-nums;
    box-shadow: var(--shadow);
  }
  .urgent {
    background: var(--accent);
  }
  span {
    display: grid;
    line-height: 1.1;
  }
  small {
    font-size: 0.72rem;
    font-weight: 400;
  }
</style>
