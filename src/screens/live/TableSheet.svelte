<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { askToNotify, mayAskToNotify } from '../../client/notify.ts';
  import { paceOf, type Motion, type Status } from '../../client/types.ts';
  import Invite from '../lobby/Invite.svelte';
  import Badge from '../parts/Badge.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { describePace, minutes } from '../words/pace.ts';
  import { describePresence } from '../words/seats.ts';
  import Links from './Links.svelte';
  import { timeLeft } from './time-left.ts';

  const { game, status, onclose }: { game: GameClient; status: Status; onclose: () => void } =
    $props();
  const { seats, room, progress, host } = $derived(status);
  const server = $derived(game.server);
  const move = (motion: Motion): void => game.tell('move', motion);

  let showing: 'invite' | 'move' | undefined = $state(
    untrack(() => seats.some(({ isVacant }) => isVacant)) ? 'invite' : undefined,
  );
  // The question is asked on the map, behind this.
  $effect(() => {
    if (showing && status.claims.length > 0) onclose();
  });
  let mayAsk = $state(mayAskToNotify());
</script>

<Sheet title="Players and connection" {onclose}>
  <ul aria-label="Players">
    {#each seats as player, seat (seat)}
      {#if player.kind === 'human'}
        {const isHost = $derived(player.key === host?.key)}
        {const isAwaited = $derived(progress?.awaited.includes(seat))}
        {const left = $derived(timeLeft(game, seat))}
        <li class="row">
          <Badge {seat} size={24} />
          <p class="grow">
            <strong><bdi>{player.name}</bdi>{seat === status.seat ? ' (you)' : ''}</strong>
            <span class="note">
              {describePresence(player, isHost)}{left ? `, reserve ${minutes(left.reserveMs)}` : ''}
            </span>
          </p>
          {#if host && isAwaited && !player.here && (!player.connected || !left)}
            <button
              aria-label="Skip {player.name}"
              onclick={() => move({ kind: 'excuse', seat, toBot: false })}
            >
              Skip
            </button>
          {/if}
          {#if host && player.connected && !isHost && status.hosting}
            <button
              aria-label="Let {player.name} host"
              onclick={() => move({ kind: 'handOver', seat })}
            >
              Make host
            </button>
          {/if}
        </li>
      {/if}
    {/each}
  </ul>
  <p class="note">{describePace(progress ? paceOf(progress.mode) : 'none')}</p>
  {#if !progress?.over}
    <div class="row">
      <button class="grow" aria-pressed={showing === 'invite'} onclick={() => (showing = 'invite')}>
        Invite someone
      </button>
      {#if status.seat !== null}
        <button class="grow" aria-pressed={showing === 'move'} onclick={() => (showing = 'move')}>
          Move my seat
        </button>
      {/if}
    </div>
  {/if}
  {#if showing && room && server}
    <p class="note">
      {showing === 'invite'
        ? 'Whoever opens this can take a vacant seat or a bot’s, and someone who has lost their device can ask for theirs.'
        : 'Open this on your other device, and then allow it here.'}
    </p>
    <Invite
      label={showing === 'move' ? 'Link for your other device' : undefined}
      route={{
        screen: 'join',
        invite: room.invite,
        seat: showing === 'move' ? (status.seat ?? undefined) : undefined,
      }}
      shareUrl={server.shareUrl}
    />
  {/if}
  {#if mayAsk}
    <button onclick={() => askToNotify().then(() => (mayAsk = mayAskToNotify()))}>
      Notify me when a turn opens
    </button>
  {/if}
  <Links {game} {status} />
</Sheet>

<style>
  li {
    min-height: 52px;
    padding: 5px 0;
    border-bottom: 1px solid var(--rule);
  }
  li p {
    display: grid;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  li button {
    padding: 0 9px;
    font-size: 0.9rem;
  }
</style>
