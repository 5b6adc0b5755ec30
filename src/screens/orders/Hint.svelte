<script lang="ts">
  import { onDestroy } from 'svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import type { Desk } from './desk.svelte.ts';
  import { hintFor } from './hints.ts';

  /** `reader` tells apart those who share a device. */
  const { desk, reader }: { desk: Desk; reader: string } = $props();

  const { hintsSeen } = preferences;
  const hint = $derived(hintFor(desk, (id) => hintsSeen.current.includes(keyOf(id))));

  // A hint stays for as long as it applies, and is retired when the player commits.
  const shown: string[] = [];
  $effect(() => {
    if (hint) shown.push(keyOf(hint.id));
  });
  onDestroy(() => queueMicrotask(() => shown.forEach(retire)));

  function keyOf(id: string): string {
    return `${id}/${reader}`;
  }

  function retire(key: string): void {
    if (!hintsSeen.current.includes(key)) hintsSeen.current = [...hintsSeen.current, key];
  }
</script>

{#if hint}
  <aside class="row" aria-label="Hint">
    <p class="grow" role="status">{hint.text}</p>
    <IconButton icon="close" label="Dismiss hint" onclick={() => retire(keyOf(hint.id))} />
  </aside>
{/if}

<style>
  aside {
    gap: 0;
    padding-left: 12px;
    border: 1px solid var(--gold);
    border-radius: 12px;
    background: var(--night);
    color: var(--cream);
    box-shadow: var(--shadow);
  }
  p {
    padding: 7px 0;
    font-size: 0.9rem;
    line-height: 1.3;
  }
</style>
