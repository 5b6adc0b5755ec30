<script lang="ts">
  import { COURIER_RULES } from '#core/couriers/rules.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import CourierRules from '../couriers/CourierRules.svelte';
  import Page from '../parts/Page.svelte';
  import Rules from '../parts/Rules.svelte';
  import { router } from '../route.svelte.ts';
</script>

<Page title="How to play" wide>
  <div class="card stack">
    <Rules rules={STANDARD_RULES} />
    <CourierRules rules={COURIER_RULES} />
    <button class="primary" onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
</Page>
