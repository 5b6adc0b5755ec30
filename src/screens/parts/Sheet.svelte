<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { router } from '../route.svelte.ts';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  const { title, wide = false, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;

  /** Closing it this way gives the focus back to whatever opened it. */
  export function close(): void {
    dialog.close();
  }

  onMount(() => {
    dialog.showModal();
    return router.catchBack(close);
  });
</script>

<dialog
  class={['card', { wide }]}
  aria-label={title}
  {onclose}
  onclick={({ target }) => target === dialog && close()}
  bind:this={dialog}
>
  <div class="row head">
    <h2 class="grow">{title}</h2>
    <IconButton icon="close" label="Close" onclick={close} />
  </div>
  <div class="stack body">{@render children()}</div>
</dialog>

<style>
  dialog {
    width: min(26rem, 100vw - 16px);
    max-width: none;
    max-height: calc(100dvh - 24px);
    margin: auto;
    padding: 0;
    color: inherit;
    user-select: text;
    --stuck: 54px;
    scroll-padding-top: var(--stuck);
  }
  .wide {
    width: min(40rem, 100vw - 16px);
  }
  dialog::backdrop {
    background: #10181db3;
  }
  .head {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 6px 6px 4px 16px;
    background: var(--card);
  }
  .body {
    padding: 4px 16px 16px;
  }
</style>
