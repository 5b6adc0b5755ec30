<script lang="ts">
  import { range } from '#core/pick.ts';
  import { liveryOf } from '../../board/livery.ts';
  import type { History, SeatStatus } from '../../client/types.ts';
  import { getLook } from '../look.svelte.ts';
  import { isolated } from '../words/grammar.ts';

  const { history, seats }: { history: History | undefined; seats: readonly SeatStatus[] } =
    $props();

  const PLOT = { left: 24, right: 326, top: 10, bottom: 108 };
  const look = getLook();

  /** By seat, and then by turn. */
  const series = $derived(
    seats.map((_, seat) => history?.holdings.map((all) => all[seat].cities.length) ?? [0, 0]),
  );
  const turns = $derived(series[0].length - 1);
  const most = $derived(Math.max(2, ...series.flat()));
  const x = (turn: number): number => PLOT.left + ((PLOT.right - PLOT.left) * turn) / turns;
  const y = (cities: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * cities) / most;

  /** Round numbers up to `last`, no more than five. */
  function ticks(last: number): number[] {
    const step = [1, 2, 5, 10, 20, 50, 100].find((step) => last / step < 5) ?? last;
    return range(Math.floor(last / step) + 1).map((index) => index * step);
  }

  const description = $derived(
    series.map((cities, seat) => {
      const peak = Math.max(...cities);
      return `${isolated(seats[seat].name)} peaked at ${peak} on turn ${cities.indexOf(peak)}, and ended with ${cities[turns]}.`;
    }),
  );
</script>

<figure>
  <figcaption class="note">Cities held, turn by turn</figcaption>
  <svg
    viewBox="0 0 340 126"
    role="img"
    aria-label={history && description.join(' ')}
    aria-hidden={!history}
  >
    {#if history}
      {#each ticks(most) as cities (cities)}
        <path class="rule" d="M{PLOT.left} {y(cities)}H{PLOT.right}" />
        <text x={PLOT.left - 6} y={y(cities) + 4} text-anchor="end">{cities}</text>
      {/each}
      {#each ticks(turns) as turn (turn)}
        <text x={x(turn)} y="123" text-anchor="middle">{turn}</text>
      {/each}
      {#each series as cities, seat (seat)}
        {const { colour, face, rim, badge } = $derived(liveryOf(look(), seat))}
        {const points = $derived(cities.map((count, turn) => `${x(turn)},${y(count)}`).join(' '))}
        <polyline class="halo" {points} />
        <polyline {points} stroke={colour} />
        <path
          d={badge}
          fill={face}
          stroke={rim}
          stroke-width="14"
          transform="translate({PLOT.right - 6} {y(cities[turns]) - 6}) scale(.12)"
        />
      {/each}
    {/if}
  </svg>
</figure>

<style>
  svg {
    display: block;
    width: 100%;
  }
  text {
    fill: var(--faint);
    font-size: 11px;
  }
  .rule {
    stroke: var(--rule);
  }
  polyline {
    fill: none;
    stroke-width: 2.5;
    stroke-linejoin: round;
  }
  .halo {
    stroke: light-dark(#2c241955, #fdf7e6aa);
    stroke-width: 4;
  }
</style>
