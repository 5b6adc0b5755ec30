<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MAX_CHAT_LENGTH } from '../../client/types.ts';

  interface Props {
    label: string;
    /** How many lines there are. The log follows the newest. */
    length: number;
    draft?: string;
    /** If it comes to false, the line was not sent, and is given back. */
    onSay: (text: string) => Promise<boolean>;
    children: Snippet;
  }

  let { label, length, draft = $bindable(''), onSay, children }: Props = $props();
  let log: HTMLElement;
  let composer: HTMLElement;
  let failed = $state(false);

  // A frame later, so that a dialog round it has opened and it has a height.
  $effect(() => {
    const [element, form] = [log, composer];
    if (length === 0) return;
    requestAnimationFrame(() => {
      element.scrollTop = element.scrollHeight;
      // A growing log must not push the box off the screen of someone who is typing in it.
      if (form.contains(document.activeElement)) form.scrollIntoView({ block: 'nearest' });
    });
  });

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const text = draft.trim();
    draft = '';
    failed = text !== '' && !(await onSay(text));
    if (failed) draft = text + draft;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<div role="log" aria-label={label} tabindex="0" bind:this={log}>{@render children()}</div>
{#if failed}<p class="note" role="alert">That could not be saved, and was not sent.</p>{/if}
<form class="row" onsubmit={send} bind:this={composer}>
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
  form {
    scroll-margin: 12px;
  }
  div {
    display: grid;
    gap: 4px;
    max-height: min(18rem, 40dvh);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
</style>
