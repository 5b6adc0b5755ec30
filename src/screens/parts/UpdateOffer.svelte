<script lang="ts">
  import { installation } from '../../client/installation.svelte.ts';
</script>

{#if installation.hasUpdate}
  <div class="row card">
    <p class="grow">A new version is ready. Your games and orders will be kept.</p>
    <button onclick={() => installation.update()}>Update</button>
  </div>
{/if}
