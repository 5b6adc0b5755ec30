<script lang="ts">
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import Page from '../parts/Page.svelte';
  import Rules from '../parts/Rules.svelte';
  import { router } from '../route.svelte.ts';
</script>

<Page title="How to play" wide>
  <div class="card stack">
    <Rules rules={STANDARD_RULES} />
    <button class="primary" onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
</Page>
