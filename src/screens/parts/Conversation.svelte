<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MAX_CHAT_LENGTH } from '../../client/types.ts';

  interface Props {
    label: string;
    /** How many lines there are. The log follows the newest. */
    length: number;
    draft?: string;
    onSay: (text: string) => void;
    children: Snippet;
  }

  let { label, length, draft = $bindable(''), onSay, children }: Props = $props();
  let log: HTMLElement;

  // A frame later, so that a dialog round it has opened and it has a height.
  $effect(() => {
    const element = log;
    if (length > 0) requestAnimationFrame(() => (element.scrollTop = element.scrollHeight));
  });

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (draft.trim() !== '') onSay(draft.trim());
    draft = '';
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div role="log" aria-label={label} tabindex="0" bind:this={log}>{@render children()}</div>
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

<style>
  div {
    display: grid;
    gap: 4px;
    max-height: min(18rem, 40dvh);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
