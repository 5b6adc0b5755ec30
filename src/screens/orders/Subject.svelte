<script lang="ts">
  import type { ComponentProps, Snippet } from 'svelte';
  import Badge from '../parts/Badge.svelte';

  interface Props extends Partial<ComponentProps<typeof Badge>> {
    title: string;
    aside?: string;
    text: string;
    children?: Snippet;
  }

  const { seat, glyph, title, aside, text, children }: Props = $props();
</script>

<div class="row">
  {#if seat !== undefined}<Badge {seat} {glyph} size={44} />{/if}
  <div class="grow" aria-live="polite" aria-atomic="true">
    <h2 class="clip">
      {title}
      {#if aside}<bdi class="note">{aside}</bdi>{/if}
    </h2>
    <p>{text}</p>
  </div>
  {@render children?.()}
</div>

<style>
  h2 {
    font-size: 1.25rem;
    line-height: 1.2;
  }
  bdi {
    margin-left: 4px;
    font-family: system-ui, sans-serif;
    font-weight: 400;
  }
  p {
    font-size: 0.93rem;
    line-height: 1.3;
  }
</style>
