<script lang="ts">
  import { installation } from '../../client/installation.svelte.ts';
  import Icon from '../parts/Icon.svelte';

  const WORDS = {
    pending: '',
    ready: 'Ready offline',
    needsHttps:
      'On this plain-HTTP address everything works but installing and offline play, which need HTTPS.',
    refused: 'This browser will not keep the app for offline play. Everything else works.',
  };
</script>

<div class="row">
  <p class="row note" role="status">
    {#if installation.offline === 'ready'}<Icon name="tick" size={16} />{/if}
    {WORDS[installation.offline]}
  </p>
  {#if installation.offer}<button onclick={() => installation.install()}>
      Install the app
    </button>{/if}
</div>

<style>
  div {
    gap: 16px;
    justify-content: center;
    text-align: center;
  }
  p {
    gap: 4px;
  }
</style>
