<script lang="ts">
  import { WORKS, type CourierRules } from '#core/couriers/rules.ts';
  import Badge from '../parts/Badge.svelte';
  import { jobOf } from '../words/couriers.ts';
  import { capitalised, count } from '../words/grammar.ts';

  const { rules }: { rules: CourierRules } = $props();
</script>

<section class="stack" aria-label="Couriers">
  <h2>Couriers: news has to travel</h2>
  <p>
    In a game of couriers, your map is what has reached your capital. A runner covers {rules.runnerHexesPerTurn}
    hexes a turn. Inside the dashed border, news is on time; beyond it, a clock on each report says how
    many turns old it is. You always know where your own units are and when they are attacked, and they
    fight whatever they see.
  </p>
  <p>A city can put its unit aside to build a work, which brings the news from round it sooner:</p>
  <ul class="stack">
    {#each WORKS.filter((work) => work !== 'capital') as work (work)}
      <li class="row">
        <Badge seat={0} glyph={work} size={36} />
        <p>
          <b>{capitalised(work)}</b>, {count(rules.buildTurns[work], 'turn')}. {jobOf(rules, work)}
        </p>
      </li>
    {/each}
  </ul>
  <p>
    A beacon links to the capital, or to a nearer city with a beacon, up to {rules.beaconRange} hexes
    away, and a wire likewise up to {rules.wireRange}. Small tokens mark a rival’s lines: stand on
    one to eavesdrop, or to cut it.
  </p>
  <p>
    <b>Rivals</b> are unknown until you meet, and you begin at war. Offers of peace, shared maps or
    alliance go by envelope, and bind both when the acceptance arrives. <b>Declare war</b> and you can
    attack at once, while they can only fire back until they read it, or declare it themselves. Shared
    maps come late without good lines, and stop while a wire between you is cut.
  </p>
  <p>
    <b>Memory fades</b> where no news comes from: first of units and lines, then of who held a city.
    Good lines slow that. <b>Lose your capital</b> and your envelopes are lost, all news is later
    and memory fades faster, until another city has spent {count(rules.buildTurns.capital, 'turn')} becoming
    the capital.
  </p>
</section>

<style>
  ul {
    gap: 6px;
  }
  li {
    gap: 12px;
    font-size: 0.93rem;
  }
</style>
