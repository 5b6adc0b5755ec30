<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { isVacant, type Mode, type Status } from '../../client/types.ts';
  import Post from '../files/Post.svelte';
  import TakeOver from '../modes/TakeOver.svelte';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { isolated } from '../words/grammar.ts';
  import { TRUST } from '../words/trust.ts';

  interface Props {
    game: GameClient;
    status: Status;
    doorway: NonNullable<Status['doorway']>;
    /** The seat that the link was made for, if it was made for one. */
    wanted: number | undefined;
    wish?: Mode['kind'];
  }

  const { game, status, doorway, wanted, wish }: Props = $props();
  const { seats, turn, asked } = $derived(doorway);
  const open = $derived([...seats.keys()].filter((seat) => seats[seat].inPlay));
  const bots = $derived(open.filter((seat) => seats[seat].player.kind === 'bot'));
  const vacant = $derived(open.filter((seat) => isVacant(seats[seat].player)));
  const people = $derived(open.filter((seat) => !bots.includes(seat) && !vacant.includes(seat)));
  const isByFile = $derived(status.progress?.mode.kind === 'file');
  /** Whoever set the game up did not say who this would be. */
  const isUnnamed = (seat: number): boolean => /^Player \d$/.test(seats[seat].player.name);

  function ask(seat: number): void {
    const isOwnName = bots.includes(seat) || isUnnamed(seat);
    game.tell('askForSeat', seat, isOwnName ? preferences.name.current : seats[seat].player.name);
  }

  onMount(() => {
    if (wanted === undefined) return;
    game.tell('askForSeat', wanted);
    router.replace({ screen: 'game', gameId: game.gameId });
  });
</script>

<Page
  title={vacant.length > 0
    ? 'Take your seat'
    : open.length > 0
      ? 'This game is under way'
      : 'This game is over'}
  tagline={open.length > 0 ? `It is on turn ${turn}.` : undefined}
>
  {#if asked !== null}<Post {game} {status} />{/if}
  <div class="card stack">
    {#if asked !== null}
      {const { kind, name } = $derived(seats[asked].player)}
      <p role="status">
        You have asked for {isolated(name)}’s seat.
        {kind === 'bot' || vacant.includes(asked)
          ? 'Any player can allow it.'
          : 'Allow it on the device that has it now, or wait for most of the others to.'}
      </p>
    {:else}
      {#if status.hasPlayed}<p>Your seat has gone to another device.</p>{/if}
      {#if isByFile && (bots.length > 0 || vacant.some(isUnnamed))}<NameField />{/if}
      {#each vacant as seat (seat)}
        <button class={{ primary: vacant.length === 1 }} onclick={() => ask(seat)}>
          <span class="clip">
            {isUnnamed(seat) ? 'Play as' : 'I am'} <bdi>{seats[seat].player.name}</bdi>
          </span>
        </button>
      {/each}
      {#if isByFile && vacant.length > 0}<p class="note">
          Take only your own: it shows that player’s map. The others learn of it with your first
          orders.
        </p>{/if}
      {#each bots as seat, index (seat)}
        <button class={{ primary: index === 0 && vacant.length === 0 }} onclick={() => ask(seat)}>
          Take over from {seats[seat].player.name}, a bot
        </button>
      {:else}
        {#if vacant.length === 0 && !status.hasPlayed}<p>There is no bot’s seat to take.</p>{/if}
      {/each}
      {#if people.length > 0}<p class="note">
          Already playing, but on another device, or on one that has lost the game?
        </p>{/if}
      {#each people as seat (seat)}
        <button onclick={() => ask(seat)}>
          <span class="clip">I am <bdi>{seats[seat].player.name}</bdi></span>
        </button>
      {/each}
    {/if}
    {#if status.progress && open.length > 0 && (vacant.length === 0 || wish === 'local')}<TakeOver
        {game}
        {status}
        isWanted={wish === 'local'}
      />{/if}
    {#if open.length > 0}<p class="note">{isByFile ? TRUST.file : TRUST.live}</p>{/if}
    <button class="quiet" onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
</Page>
