<script lang="ts">
  import type { LobbyAction, SeatStatus } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { HANDICAP_WORDS } from '../words/setup.ts';

  interface Props {
    seats: readonly SeatStatus[];
    ownSeat: number | null;
    isAdmin: boolean;
    act: (action: LobbyAction) => void;
  }

  const { seats, ownSeat, isAdmin, act }: Props = $props();

  function termsOf({ team, handicap }: SeatStatus): string {
    return [team && `team ${team}`, handicap && HANDICAP_WORDS[handicap]]
      .filter(Boolean)
      .join(', ');
  }

  function describe(player: SeatStatus): string {
    if (player.kind === 'bot') return `Bot, ${player.level}`;
    if (!player.connected) return 'Away';
    return player.ready ? 'Ready' : 'Not ready';
  }
</script>

<ul aria-label="Seats">
  {#each seats as player, seat (player.name)}
    {const { name, kind, ready, connected } = $derived(player)}
    <li class="row">
      <Badge {seat} glyph={kind === 'bot' ? 'armor' : 'infantry'} size={36} />
      <p class="grow clip">
        <strong>
          <bdi>{name}</bdi>{seat === ownSeat ? ' (you)' : player.here ? ' (here)' : ''}
        </strong>
        <span class="note">{termsOf(player)}</span>
      </p>
      <span class={['note', { ready: kind === 'human' && ready && connected }]}>
        {describe(player)}
      </span>
      {#if isAdmin && seat > 0}<IconButton
          icon="up"
          label="Move {name} up"
          onclick={() => act({ kind: 'moveUp', seat, name })}
        />{/if}
      {#if isAdmin || (player.here && seat !== ownSeat)}
        <IconButton
          icon="close"
          label={seat === ownSeat ? 'Give up your seat' : `Remove ${name}`}
          onclick={() => act({ kind: 'remove', seat, name })}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  li {
    gap: 4px;
    min-height: 48px;
    border-bottom: 1px solid var(--rule);
  }
  .ready {
    color: var(--good);
    font-weight: 700;
  }
</style>
