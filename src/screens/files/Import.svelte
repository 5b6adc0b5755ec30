<script lang="ts">
  import { onDestroy, onMount } from 'svelte';
  import Page from '../parts/Page.svelte';
  import { router } from '../route.svelte.ts';
  import DeliveryCard from './DeliveryCard.svelte';
  import { inbox } from './inbox.svelte.ts';

  /** What a link has brought. */
  const { linked }: { linked: string | undefined } = $props();

  let picker: HTMLInputElement;
  let text = $state('');

  onMount(() => {
    if (!linked) return;
    const brought = new Blob([linked]);
    router.replace({ screen: 'import' });
    void inbox.take([brought]);
  });
  onDestroy(() => {
    if (router.route.screen !== 'import') inbox.deliveries = [];
  });

  function pick(): void {
    const files = [...(picker.files ?? [])];
    // Emptied, so that the same file can be picked again.
    picker.value = '';
    if (files.length > 0) void inbox.take(files);
  }

  function read(event: SubmitEvent): void {
    event.preventDefault();
    void inbox.take([new Blob([text])]);
    text = '';
  }
</script>

<Page title="Import">
  {#each inbox.deliveries as delivery (delivery)}<DeliveryCard {delivery} />{/each}
  {#if inbox.isBusy}<div class="card stack">
      <p role="status">Checking every signature and turn…</p>
      <progress aria-label="Checked so far" value={inbox.progress}></progress>
    </div>{/if}
  <form class="card stack" onsubmit={read}>
    <!-- With no filter, since iOS greys out any extension that it does not know. -->
    <input type="file" multiple hidden bind:this={picker} onchange={pick} />
    <button
      type="button"
      class={{ primary: inbox.deliveries.length === 0 }}
      disabled={inbox.isBusy}
      onclick={() => picker.click()}
    >
      Choose files
    </button>
    <label>
      Or paste what you were sent
      <textarea rows="3" spellcheck="false" autocapitalize="off" bind:value={text}></textarea>
    </label>
    {#if text.trim()}<button disabled={inbox.isBusy}>Import this text</button>{/if}
    <p class="note">
      A saved game, a turn or a friend’s orders. You can also drop or paste them on any screen.
    </p>
    <button type="button" class="quiet" onclick={() => router.back()}>Back</button>
  </form>
</Page>

<style>
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  textarea {
    width: 100%;
    padding: 8px 10px;
    border: 1px solid var(--edge);
    border-radius: 9px;
    background: var(--field);
    color: var(--ink);
    font: inherit;
    font-weight: 400;
    resize: vertical;
  }
</style>
