<script lang="ts">
  import type { Snippet } from 'svelte';
  import Skyline from './Skyline.svelte';

  interface Props {
    title: string;
    tagline?: string;
    wide?: boolean;
    children: Snippet;
  }

  const { title, tagline, wide = false, children }: Props = $props();
</script>

<header class={{ grand: tagline }}>
  <h1>{title}</h1>
  {#if tagline}<p>{tagline}</p>{/if}
  <Skyline />
</header>
<main class={['stack', { wide }]}>
  {@render children()}
</main>

<style>
  header {
    --skyline: max(90px, 15.3vw);
    position: relative;
    padding: calc(env(safe-area-inset-top) + 22px) 16px calc(var(--skyline) * 0.55);
    background: linear-gradient(var(--night), #3c515c);
    color: var(--cream);
    text-align: center;
  }
  h1 {
    position: relative;
    z-index: 1;
    font-size: 2rem;
  }
  .grand {
    --skyline: max(170px, 15.3vw);
    padding-top: clamp(48px, 11vh, 120px);
    padding-bottom: calc(var(--skyline) + 16px);
  }
  .grand h1 {
    font-size: clamp(2.9rem, 8vw, 5rem);
  }
  p {
    max-width: 32rem;
    text-wrap: balance;
    margin: 10px auto 0;
    font-size: 1.1rem;
  }
  main {
    position: relative;
    max-width: 26rem;
    margin: -20px auto 0;
    padding: 0 12px 32px;
  }
  .wide {
    max-width: 54rem;
  }
</style>
