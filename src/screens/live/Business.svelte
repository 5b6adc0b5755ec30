<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Motion, Status } from '../../client/types.ts';
  import { describeClaim } from '../words/seats.ts';
  import { isolated, listOf } from '../words/status.ts';
  import Ask from './Ask.svelte';

  const { game, status }: { game: GameClient; status: Status } = $props();
  const { seats, progress, claims, dissenters, times, seat } = $derived(status);
  const move = (motion: Motion): void => game.tell('move', motion);

  const away = $derived(
    [...seats.keys()].filter((seat) => !seats[seat].connected && !seats[seat].standIn),
  );
  const holdsUp = $derived(away.find((seat) => progress?.awaited.includes(seat)));
  const isReady = $derived(seat === null || seats[seat].ready);
  const isStuck = $derived(
    status.host !== null && (!status.quorate || (holdsUp !== undefined && isReady)),
  );

  // Most absences are a reload or a change of host, and mend before anyone could read of them.
  const SETTLING_MS = 2500;
  let hasLasted = $state(false);
  $effect(() => {
    hasLasted = false;
    const timer = isStuck ? setTimeout(() => (hasLasted = true), SETTLING_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#if dissenters.length > 0}
  <Ask
    text="The game has split in two: {listOf(
      dissenters,
    )} played on apart from you. Both histories are kept. Agree which to go on with."
  >
    <button onclick={() => move({ kind: 'carryOn' })}>Carry on with ours</button>
  </Ask>
{:else if claims.length > 0}
  {const [claim] = $derived(claims)}
  <Ask text={describeClaim(claim, seats)}>
    <button onclick={() => game.tell('answerClaim', claim.key, claim.seat, false)}>Refuse</button>
    <button onclick={() => game.tell('answerClaim', claim.key, claim.seat, true)}>Allow</button>
  </Ask>
{:else if hasLasted && !status.quorate}
  {const names = $derived(listOf(away.map((seat) => seats[seat].name)) || 'the others')}
  <Ask
    text="The game is holding for {names}, in case it is you who are cut off. Your orders are kept."
  >
    <button onclick={() => move({ kind: 'playOn' })}>Play on without them</button>
  </Ask>
{:else if seat !== null && seats[seat].standIn && !progress?.over}
  <Ask text="A bot is playing for you while you are away.">
    <button onclick={() => game.tell('comeBack')}>Take my seat back</button>
  </Ask>
{:else if hasLasted && holdsUp !== undefined}
  {const absent = $derived(holdsUp)}
  <Ask text="{isolated(seats[absent].name)} is away. Their units keep their standing orders.">
    <button onclick={() => move({ kind: 'excuse', seat: absent, toBot: false })}>Skip them</button>
    <button onclick={() => move({ kind: 'excuse', seat: absent, toBot: true })}>
      Let a bot stand in
    </button>
  </Ask>
{:else if times && times.pausedBy !== null}
  <Ask text="{isolated(seats[times.pausedBy].name)} has paused the clock." />
{/if}
