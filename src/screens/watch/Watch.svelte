<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { WatchClient } from '../../client/watch.svelte.ts';
  import { provideLook } from '../look.svelte.ts';
  import Message from '../parts/Message.svelte';
  import { count, isolated } from '../words/grammar.ts';
  import WatchBoard from './WatchBoard.svelte';

  const { pass }: { pass: string } = $props();
  const watch = new WatchClient(untrack(() => pass));
  onDestroy(() => watch.close());

  const { showing, connection } = $derived(watch);
  provideLook(() => showing && { seats: showing.players, seat: showing.seat });

  const WAITS = {
    noServer: 'The server cannot be reached. Still trying…',
    seeking:
      'Looking for the player. They must have the game open, and not have revoked this link.',
    connected: 'Connected. Fetching their view…',
  };
</script>

{#if connection === 'broken'}
  <Message
    title="This link is not whole"
    text="Part of it is missing. Ask for it again, and open all of it."
  />
{:else if connection === 'ended'}
  <Message title="The show is over" text="The player has revoked this link." />
{:else if showing?.picture}
  <WatchBoard {showing} picture={showing.picture} isConnected={connection === 'connected'} />
{:else if showing}
  <Message
    title="Watching {isolated(showing.players[showing.seat].name)}"
    text="You see their game {count(
      showing.delay,
      'turn',
    )} behind, and it has not got that far yet."
  />
{:else}
  <Message title="Watching a game" text={WAITS[connection]} />
{/if}
