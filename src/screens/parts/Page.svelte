<script lang="ts">
  import type { Snippet } from 'svelte';
  import { beckon } from '../live/attention.svelte.ts';
  import Skyline from './Skyline.svelte';

  interface Props {
    title: string;
    tagline?: string;
    wide?: boolean;
    children: Snippet;
  }

  const { title, tagline, wide = false, children }: Props = $props();
  const GAME = 'Every Last City';
</script>

<svelte:head>
  <title>{beckon.text}{title === GAME ? GAME : `${title} · ${GAME}`}</title>
</svelte:head>

<header class={{ grand: tagline }}>
  <!-- A new screen takes the focus, so that a screen reader says where it is. -->
  <h1 tabindex="-1" {@attach (heading: HTMLElement) => heading.focus()}>{title}</h1>
  {#if tagline}<p>{tagline}</p>{/if}
  <Skyline withSky={tagline !== undefined} />
</header>
<main class={['stack', { wide }]}>
  {@render children()}
</main>

<style>
  header {
    --skyline: max(90px, 15.3vw);
    position: relative;
    padding: calc(env(safe-area-inset-top) + 22px) 16px calc(var(--skyline) * 0.55);
    background: linear-gradient(
        var(--night) 15%,
        #3f5663 60%,
        light-dark(#c79a6b, #4d6272) 92%,
        var(--paper) 92%
      )
      no-repeat;
    color: var(--cream);
    text-align: center;
  }
  h1 {
    position: relative;
    z-index: 1;
    outline: 0;
    font-size: 2rem;
  }
  .grand {
    --skyline: max(170px, 15.3vw);
    padding-top: clamp(28px, 8vh, 90px);
    padding-bottom: calc(var(--skyline) + 16px);
  }
  .grand h1 {
    font-size: clamp(2.9rem, 8vw, 5rem);
  }
  p {
    position: relative;
    z-index: 1;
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
  /* On a phone held sideways, the picture stands beside the page. */
  @media (max-height: 500px) and (min-width: 640px) {
    header:has(+ :not(.wide)) {
      --skyline: 170px;
      position: fixed;
      inset: 0 auto 0 0;
      width: 45vw;
      padding-top: 12vh;
    }
    .grand h1 {
      font-size: 2.6rem;
    }
    main:not(.wide) {
      max-width: none;
      margin: 0 env(safe-area-inset-right) 0 45vw;
      padding-top: 12px;
    }
  }
</style>
