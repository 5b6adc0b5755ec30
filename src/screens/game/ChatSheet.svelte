<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Remark, Status } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import Conversation from '../parts/Conversation.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { router } from '../route.svelte.ts';
  import { getSheets } from '../sheets.ts';
  import { passIn, WATCH_REQUEST } from '../watch/offers.ts';
  import { listOf } from '../words/grammar.ts';

  interface Props {
    game: GameClient;
    status: Status;
    seat: number;
    onclose: () => void;
  }

  const { game, status, seat, onclose }: Props = $props();
  const { chat } = $derived(game);
  const { seats } = $derived(status);
  let visibilityState: DocumentVisibilityState | undefined = $state();

  const people = $derived(
    [...seats.keys()].filter((other) => other !== seat && seats[other].kind === 'human'),
  );
  const team = $derived(
    people.filter((other) => seats[other].team !== null && seats[other].team === seats[seat].team),
  );
  let audience: 'all' | 'team' | number = $state('all');
  const to = $derived(audience === 'all' ? null : audience === 'team' ? team : [audience]);

  $effect(() => {
    if (status.unread > 0 && visibilityState === 'visible') game.tell('markRead', seat);
  });

  const sheets = getSheets();
  function offerWatch(): void {
    onclose();
    sheets.open = 'watch';
  }

  function addressOf({ to }: Remark): string {
    return to
      ? `to ${listOf(to.map((reader) => (reader === seat ? 'you' : seats[reader].name)))}`
      : '';
  }
</script>

<svelte:document bind:visibilityState />

<Sheet title="Chat" {onclose}>
  {#if people.length > 1}
    <label>
      To
      <select bind:value={audience}>
        <option value="all">Everyone</option>
        {#if team.length > 0}<option value="team">My team</option>{/if}
        {#each people as other (other)}<option value={other}>
            Only {seats[other].name}
          </option>{/each}
      </select>
    </label>
    {#if to}<p class="note">
        Only they can read it. Others’ devices carry it sealed, and could tell whom it is for.
      </p>{/if}
  {/if}
  <Conversation
    label="Game chat"
    length={chat.length}
    onSay={(text: string) => game.ask('say', seat, to, text)}
  >
    {#each chat as line, place (line.id)}
      {#if line.turn !== chat[place - 1]?.turn}<p class="note">Turn {line.turn}</p>{/if}
      {const pass = $derived(passIn(line, seat))}
      <div class="row">
        <Badge seat={line.seat} />
        <p>
          <strong><bdi>{seats[line.seat].name}</bdi></strong>
          {#if line.to}<span class="pill">{addressOf(line)}</span>{/if}
          {#if pass}
            <button onclick={() => router.go({ screen: 'watch', pass })}>Watch their game</button>
          {:else}
            <bdi>{line.text}</bdi>
            {#if line.text === WATCH_REQUEST && line.seat !== seat}<button onclick={offerWatch}>
                Let them watch…
              </button>{/if}
          {/if}
        </p>
      </div>
    {:else}
      <p class="note">
        {status.progress?.mode.kind === 'file'
          ? 'What you say goes with the next file that you send.'
          : 'The lobby’s chat has ended. This one is kept with the game.'}
      </p>
    {/each}
  </Conversation>
</Sheet>

<style>
  .row {
    align-items: start;
  }
  .pill {
    white-space: normal;
  }
</style>
