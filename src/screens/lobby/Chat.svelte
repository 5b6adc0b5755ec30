<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { LoungeClient } from '../../client/lounge.svelte.ts';
  import { MAX_CHAT_LENGTH } from '../../client/types.ts';
  import { listOf } from '../words/status.ts';

  const { open, name }: { open: () => LoungeClient; name: string } = $props();

  const lounge = untrack(() => open());
  onDestroy(() => lounge.close());

  let draft = $state('');
  let log: HTMLElement;
  const typing = $derived(draft.trim() !== '');
  const { lines, others } = $derived(lounge.state);

  $effect(() => lounge.appear({ name, typing }));
  $effect(() => {
    if (lines.length > 0) log.scrollTop = log.scrollHeight;
  });

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (typing) lounge.say(name, draft.trim());
    draft = '';
  }
</script>

<section class="card stack">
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
  <div role="log" aria-label="Lobby chat" bind:this={log}>
    {#each lines as line, index (index)}
      <p><strong><bdi>{line.name}</bdi></strong> <bdi>{line.text}</bdi></p>
    {:else}
      <p class="note">This chat ends when the game begins, and is not kept.</p>
    {/each}
  </div>
  <form class="row" onsubmit={send}>
    <input
      class="grow"
      aria-label="Message"
      placeholder="Say something"
      maxlength={MAX_CHAT_LENGTH}
      dir="auto"
      bind:value={draft}
    />
    <button>Send</button>
  </form>
</section>

<style>
  [role='log'] {
    max-height: 11rem;
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
