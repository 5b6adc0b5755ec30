<script lang="ts">
  import { GLYPHS, type Glyph } from '../../board/glyphs.ts';
  import { CREAM, liveryOf } from '../../board/palette.ts';

  interface Props {
    seat: number | null;
    glyph?: Glyph;
    size?: number;
  }

  const { seat, glyph, size = 20 }: Props = $props();
  const { colour, badge } = $derived(liveryOf(seat));
</script>

<svg viewBox="-12 -12 124 124" width={size} height={size} aria-hidden="true">
  <path d={badge} fill={colour} stroke={CREAM} stroke-width="7" />
  {#if glyph}
    <path
      d={GLYPHS[glyph]}
      fill={CREAM}
      fill-rule="evenodd"
      transform="translate(15 13) scale(.7)"
    />
  {/if}
</svg>

<style>
  svg {
    flex: none;
  }
</style>
