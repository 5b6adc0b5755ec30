<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import Page from '../parts/Page.svelte';
  import { router } from '../route.svelte.ts';
  import { isolated } from '../words/status.ts';

  interface Props {
    game: GameClient;
    doorway: NonNullable<Status['doorway']>;
    /** The seat that the link was made for, if it was made for one. */
    wanted: number | undefined;
  }

  const { game, doorway, wanted }: Props = $props();
  const { seats, turn, asked } = $derived(doorway);
  const open = $derived([...seats.keys()].filter((seat) => seats[seat].inPlay));
  const [bots, people] = $derived(
    (['bot', 'human'] as const).map((kind) =>
      open.filter((seat) => seats[seat].player.kind === kind),
    ),
  );

  onMount(() => {
    if (wanted === undefined) return;
    game.tell('askForSeat', wanted);
    router.replace({ screen: 'game', gameId: game.gameId });
  });
</script>

<Page
  title={open.length > 0 ? 'This game is under way' : 'This game is over'}
  tagline={open.length > 0 ? `It is on turn ${turn}.` : undefined}
>
  <div class="card stack">
    {#if asked !== null}
      {const { kind, name } = $derived(seats[asked].player)}
      <p role="status">
        You have asked for {isolated(name)}’s seat.
        {kind === 'bot'
          ? 'Any player can allow it.'
          : 'Allow it on the device that has it now, or wait for most of the others to.'}
      </p>
    {:else}
      {#each bots as seat, index (seat)}
        <button class={{ primary: index === 0 }} onclick={() => game.tell('askForSeat', seat)}>
          Take over from {seats[seat].player.name}, a bot
        </button>
      {:else}
        <p>There is no bot’s seat to take.</p>
      {/each}
      {#if people.length > 0}<p class="note">
          Already playing, but on another device, or on one that has lost the game?
        </p>{/if}
      {#each people as seat (seat)}
        <button onclick={() => game.tell('askForSeat', seat)}>
          <span class="clip">I am <bdi>{seats[seat].player.name}</bdi></span>
        </button>
      {/each}
    {/if}
    <button class="quiet" onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
</Page>
