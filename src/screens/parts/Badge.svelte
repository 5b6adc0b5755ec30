<script lang="ts">
  import { GLYPHS, type Glyph } from '../../board/glyphs.ts';
  import { liveryOf } from '../../board/livery.ts';
  import { getLook } from '../look.svelte.ts';

  interface Props {
    seat: number | null;
    glyph?: Glyph;
    size?: number;
  }

  const { seat, glyph, size = 20 }: Props = $props();
  const look = getLook();
  const { face, ink, rim, badge } = $derived(liveryOf(look(), seat));
</script>

<svg viewBox="-14 -14 128 128" width={size} height={size} aria-hidden="true">
  <path d={badge} fill="none" stroke="#2c241966" stroke-width="19" stroke-linejoin="round" />
  <path d={badge} fill={face} stroke={rim} stroke-width={glyph ? 9 : 14} stroke-linejoin="round" />
  {#if glyph}
    <path d={GLYPHS[glyph]} fill={ink} fill-rule="evenodd" transform="translate(15 13) scale(.7)" />
  {/if}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
