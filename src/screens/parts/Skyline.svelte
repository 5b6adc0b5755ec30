<script lang="ts">
  import { CITY } from '../../board/glyphs.ts';
  import { liveryOf } from '../../board/palette.ts';

  // prettier-ignore
  const towns = [[130, 104, 0.5, 4], [370, 96, 0.62, 2], [600, 88, 0.8, 0], [790, 100, 0.62, 1], [1050, 102, 0.55, 3], [1290, 100, 0.5, 5]];
</script>

<svg viewBox="0 0 1440 220" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
  <path
    fill="#56656a"
    d="M0 120L70 70L120 100L210 30L290 105L350 75L450 120L540 50L600 95L700 20L790 100L850 60L950 120L1040 45L1120 100L1200 55L1300 115L1380 65L1440 100V220H0Z"
  />
  <path
    fill="#7d9463"
    d="M0 150Q150 122 280 146Q400 118 520 146Q640 116 740 146Q830 122 940 148Q1080 120 1190 146Q1320 118 1440 144V220H0Z"
  />
  {#each towns as [x, y, scale, seat] (seat)}
    <g transform="translate({x} {y}) scale({scale})" stroke="#2c2419" stroke-linejoin="round">
      <path d={CITY.walls} fill="#f6edd5" stroke-width="2.5" />
      <path d={CITY.roofs} fill={liveryOf(seat).colour} stroke-width="2.5" />
      <path d={CITY.openings} fill="#2c2419" />
    </g>
  {/each}
  <path fill="#b4bb7c" d="M0 170Q200 150 400 168T800 166T1200 164T1440 160V220H0Z" />
  <path fill="#e6d7b3" d="M0 196Q240 178 480 192T960 190T1440 186V221H0Z" />
</svg>

<style>
  svg {
    position: absolute;
    inset: auto 0 -1px;
    width: 100%;
    height: var(--skyline);
  }
</style>
