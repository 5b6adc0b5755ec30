<script lang="ts">
  import { CITY, GLYPHS } from '../../board/glyphs.ts';
  import { EACH_ALONE } from '../../board/livery.ts';

  const { withSky }: { withSky: boolean } = $props();

  // prettier-ignore
  const towns = [[130, 104, 0.5, 4], [350, 96, 0.62, 2], [566, 84, 0.8, 0], [806, 96, 0.68, 1], [1050, 102, 0.55, 6], [1290, 100, 0.5, 5]];
  /** A negative scale faces left. */
  // prettier-ignore
  const troops = [
    ['armor', 656, 130, 0.44, 0], ['artillery', 492, 136, 0.34, 0], ['armor', 792, 135, -0.38, 1],
    ['artillery', 940, 136, -0.32, 1], ['armor', 230, 134, 0.34, 2], ['armor', 1190, 131, -0.34, 5],
  ] as const;
  // prettier-ignore
  const aircraft = [['bomber', 690, 34, 0.3], ['fighter', 648, 22, 0.2], ['fighter', 640, 56, 0.2]] as const;
</script>

<svg viewBox="0 0 1440 220" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  {#if withSky}<circle class="sun" cx="792" cy="76" r="42" />{/if}
  <path
    class="far"
    d="M0 120L70 70L120 100L210 30L290 105L350 75L450 120L540 50L600 95L690 66L770 112L850 60L950 120L1040 45L1120 100L1200 55L1300 115L1380 65L1440 100V220H0Z"
  />
  <path
    fill="#00000022"
    d="M210 30L290 105L232 150L222 78ZM540 50L600 95L556 150L548 88ZM690 66L770 112L712 150L700 96ZM850 60L950 120L872 150L858 98ZM1040 45L1120 100L1058 150L1050 86ZM1200 55L1300 115L1222 150L1208 92Z"
  />
  {#each withSky ? aircraft : [] as [glyph, x, y, scale] (x)}
    <path
      d={GLYPHS[glyph]}
      fill="#22303a"
      transform="translate({x} {y}) rotate(80) scale({scale})"
    />
  {/each}
  <path
    class="hills"
    d="M0 150Q150 122 280 146Q400 118 520 146Q640 116 740 146Q830 122 940 148Q1080 120 1190 146Q1320 118 1440 144V220H0Z"
  />
  <g stroke="#2c2419" stroke-linejoin="round" stroke-width="2.5">
    {#each towns as [x, y, scale, seat] (seat)}
      <g transform="translate({x} {y}) scale({scale})">
        <path d={CITY.walls} fill="#f6edd5" />
        <path d={CITY.roofs} fill={EACH_ALONE[seat].colour} />
        <path d={CITY.openings} class="windows" />
      </g>
    {/each}
    {#each troops as [glyph, x, y, scale, seat] (x)}
      <path
        d={GLYPHS[glyph]}
        fill={EACH_ALONE[seat].colour}
        fill-rule="evenodd"
        transform="translate({x} {y}) scale({scale} {Math.abs(scale)})"
      />
    {/each}
  </g>
  <path class="field" d="M0 170Q200 150 400 168T800 166T1200 164T1440 160V220H0Z" />
  <path fill="var(--paper)" d="M0 196Q240 178 480 192T960 190T1440 186V221H0Z" />
</svg>

<style>
  svg {
    position: absolute;
    inset: auto 0 -1px;
    width: 100%;
    height: var(--skyline);
  }
  .sun {
    fill: light-dark(#f6d58a, #c9d6dc);
  }
  .far {
    fill: light-dark(#5d6c72, #33444f);
  }
  .hills {
    fill: light-dark(#7d9463, #46604c);
  }
  .field {
    fill: light-dark(#b4bb7c, #33493f);
  }
  .windows {
    fill: light-dark(#2c2419, #ffc94a);
  }
</style>
