<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import { addressToShare } from '../lobby/audience.ts';
  import Invite from '../lobby/Invite.svelte';
  import Select from '../parts/Select.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { fragmentOf } from '../route.svelte.ts';
  import { count } from '../words/grammar.ts';

  interface Props {
    game: GameClient;
    status: Status;
    seat: number;
    onclose: () => void;
  }

  const { game, status, seat, onclose }: Props = $props();
  const { gallery, seats } = $derived(status);
  const pass = $derived(gallery?.pass);
  const server = $derived(game.rooms.get(gallery?.room)?.server);
  const DELAYS = {
    0: 'As it happens',
    1: 'A turn behind',
    3: 'Three turns behind',
    10: 'Ten turns behind',
  };
  let delay = $state(1);
  let told: number[] = $state([]);

  const standings = $derived(game.picture?.view.standings ?? []);
  const out = $derived(
    [...standings.keys()].filter(
      (other) =>
        standings[other].outOnTurn !== null && seats[other].kind === 'human' && !seats[other].here,
    ),
  );

  async function send(other: number, pass: string): Promise<void> {
    const link =
      addressToShare(location.href, server?.shareUrl ?? null) +
      fragmentOf({ screen: 'watch', pass });
    if (await game.ask('say', seat, [other], link)) told = [...told, other];
  }
</script>

<Sheet title="Let people watch" {onclose}>
  <p class="note">
    A watch link shows your map as you see it, while this game is open on this device. It shows no
    chat and none of this turn’s orders. Whoever has it could tell your rivals, which a delay
    blunts.
  </p>
  {#if gallery && pass}
    {#if server}
      <Invite label="Watch link" route={{ screen: 'watch', pass }} shareUrl={server.shareUrl} />
    {:else}
      <p role="status">A watch link needs the server. Trying to reach it…</p>
    {/if}
    <p role="status">
      {count(gallery.spectators, 'person is', 'people are')} watching{gallery.delay > 0
        ? `, ${count(gallery.delay, 'turn')} behind`
        : ''}.
    </p>
    {#each out as other (other)}
      <button disabled={told.includes(other)} onclick={() => send(other, pass)}>
        <span class="clip">
          {told.includes(other) ? 'Sent' : 'Send it'} to <bdi>{seats[other].name}</bdi>, who is out
        </span>
      </button>
    {/each}
    <button onclick={() => game.tell('setWatch', seat, null)}>Revoke the link</button>
  {:else}
    {#if gallery}
      <p>
        This device has one link at a time, so yours would end <bdi>
          {seats[gallery.seat].name}
        </bdi>’s.
      </p>
    {/if}
    <Select
      label="They see it"
      options={Object.keys(DELAYS).map(Number)}
      words={DELAYS}
      bind:value={delay}
    />
    <button class="primary" onclick={() => game.tell('setWatch', seat, delay)}>
      Make a watch link
    </button>
  {/if}
</Sheet>
