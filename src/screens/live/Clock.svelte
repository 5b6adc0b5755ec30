<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import Icon from '../parts/Icon.svelte';
  import { minutes } from '../words/pace.ts';
  import { LOW_TIME_MS, timeLeft } from './time-left.ts';

  const { game, status }: { game: GameClient; status: Status } = $props();

  const seat = $derived(status.seat ?? status.handOff?.seat ?? null);
  const awaited = $derived(status.progress?.awaited ?? []);
  const isAwaited = $derived(seat !== null && awaited.includes(seat));
  // Once its own orders are in, it shows how long the turn can still last.
  const reserves = $derived(status.times?.reservesMs ?? []);
  const longest = $derived(awaited.toSorted((one, other) => reserves[other] - reserves[one]).at(0));
  const left = $derived(timeLeft(game, isAwaited ? seat : (longest ?? seat)));
  const paused = $derived((status.times?.pausedBy ?? null) !== null);
</script>

{#if left}
  {const isOver = $derived(left.deadlineMs === 0)}
  <button
    class={{ urgent: isAwaited && left.deadlineMs <= LOW_TIME_MS }}
    aria-label={paused ? 'Resume the clock' : 'Pause the clock'}
    aria-describedby="time-left"
    onclick={() => game.tell('move', { kind: 'pause', paused: !paused })}
  >
    <Icon name={paused ? 'play' : 'pause'} size={18} />
    <span id="time-left">
      <b>{minutes(isOver ? left.reserveMs : left.deadlineMs)}</b>
      <small>{isOver ? (isAwaited ? 'reserve' : 'at most') : `+ ${minutes(left.reserveMs)}`}</small>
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
