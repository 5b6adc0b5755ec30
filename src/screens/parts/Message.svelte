<script lang="ts">
  import type { Snippet } from 'svelte';
  import { router } from '../route.svelte.ts';
  import Page from './Page.svelte';

  const { title, text, children }: { title: string; text: string; children?: Snippet } = $props();
</script>

<Page {title}>
  <div class="card stack">
    <p role="status">{text}</p>
    {@render children?.()}
    <button onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
</Page>
