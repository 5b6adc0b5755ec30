<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { LoungeClient } from '../../client/lounge.svelte.ts';
  import Conversation from '../parts/Conversation.svelte';
  import { toasts } from '../toasts.svelte.ts';
  import { isolated, listOf } from '../words/grammar.ts';

  const { open, name }: { open: () => LoungeClient; name: string } = $props();

  const lounge = untrack(() => open());
  onDestroy(() => lounge.close());

  let draft = $state('');
  const typing = $derived(draft.trim() !== '');
  const { lines, others } = $derived(lounge.state);

  $effect(() => lounge.appear({ name, typing }));

  // On a phone the chat is a long way down the page.
  let card: HTMLElement;
  const length = $derived(lines.length);
  $effect(() => {
    const line = length > 0 ? untrack(() => lines.at(-1)) : undefined;
    const isOutOfSight = card.getBoundingClientRect().bottom > innerHeight + 80;
    if (line && isOutOfSight && !card.contains(document.activeElement))
      toasts.show(`${isolated(line.name)}: ${isolated(line.text)}`);
  });
</script>

<section class="card stack" bind:this={card}>
  <div>
    <h2>Lobby chat</h2>
    <p class="note" role="status" aria-label="Presence">
      {#if others.length > 0}
        Here: {listOf(others.map(({ name, typing }) => (typing ? `${name} (typing…)` : name)))}
      {:else}
        Nobody else is here yet.
      {/if}
    </p>
  </div>
  <Conversation
    label="Lobby chat"
    length={lines.length}
    bind:draft
    onSay={(text: string) => lounge.say(name, text)}
  >
    {#each lines as line, index (index)}
      <p><strong><bdi>{line.name}</bdi></strong> <bdi>{line.text}</bdi></p>
    {/each}
  </Conversation>
  <p class="note">This chat ends when the game begins, and is not kept.</p>
</section>
