<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import Conversation from '../parts/Conversation.svelte';
  import Sheet from '../parts/Sheet.svelte';

  interface Props {
    game: GameClient;
    status: Status;
    seat: number;
    onclose: () => void;
  }

  const { game, status, seat, onclose }: Props = $props();
  const { chat } = $derived(game);
  let visibilityState: DocumentVisibilityState | undefined = $state();

  $effect(() => {
    if (status.unread > 0 && visibilityState === 'visible') game.markRead(seat);
  });
</script>

<svelte:document bind:visibilityState />

<Sheet title="Chat" {onclose}>
  <Conversation
    label="Game chat"
    length={chat.length}
    onSay={(text: string) => game.say(seat, text)}
  >
    {#each chat as line, place (`${line.seat}/${line.index}`)}
      {#if line.turn !== chat[place - 1]?.turn}<p class="note">Turn {line.turn}</p>{/if}
      <div class="row">
        <Badge seat={line.seat} />
        <p><strong><bdi>{status.seats[line.seat].name}</bdi></strong> <bdi>{line.text}</bdi></p>
      </div>
    {:else}
      <p class="note">Everyone at the table reads this, and it is kept with the game.</p>
    {/each}
  </Conversation>
</Sheet>

<style>
  .row {
    align-items: start;
  }
</style>
