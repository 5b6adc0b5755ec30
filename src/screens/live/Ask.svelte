<script lang="ts">
  import type { Snippet } from 'svelte';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<div class="card stack ask">
  <p role="status">{text}</p>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .card {
    gap: 8px;
    max-width: 30rem;
    padding: 8px 12px 10px;
    border: 2px solid var(--gold);
    font-size: 0.93rem;
    pointer-events: auto;
  }
  .row > :global(button) {
    flex: 1 1 auto;
  }
</style>
