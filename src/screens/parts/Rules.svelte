<script lang="ts">
  import type { Ruleset } from '#core/rules/ruleset.ts';
  import CourierRules from '../couriers/CourierRules.svelte';
  import Legend from './Legend.svelte';
  import UnitTable from './UnitTable.svelte';

  const { rules }: { rules: Ruleset } = $props();
  const { verdict } = $derived(rules);
</script>

{#if rules.couriers}<CourierRules rules={rules.couriers} />{/if}
<section class="stack">
  <h2>A turn</h2>
  <p>
    Everyone gives orders at once, then commits. Every unit then acts once, the quickest types
    first, and you watch what yours saw.
  </p>
  <p>
    Tap a unit, then a place or an enemy. It keeps going on later turns, and crosses the sea by
    itself. Units that you leave alone go and take neutral cities. Tap a city to choose what it
    builds.
  </p>
  <h2>Standing orders</h2>
  <p>
    With nowhere to go, a unit does as you last set it. <b>Guard</b> stays put, <b>Expand</b> takes
    neutral cities, <b>Explore</b> charts the map, and <b>Advance</b> marches on the nearest enemy
    city. Under More, its <b>Stance</b> says whether it attacks what it meets, and its
    <b>Reaction</b> whether it retreats when hurt.
  </p>
  <h2>Winning</h2>
  <p>
    Hold {rules.conquestPercent}% of the cities (two thirds, between two sides) for {rules.conquestReckonings}
    turns running. From turn {verdict.earliestTurn}, a clear leader may be offered a Verdict, which
    ends the game if the others accept. At the turn limit the highest Tenure wins: each turn adds
    your cities times the turn’s number, so late cities count most.
  </p>
  <h2>Cities</h2>
  <p>
    Infantry or armor takes a city by walking in, so keep a unit in any that is threatened. Each
    city adds {rules.supplyPerCity} supply, and mends the units in and beside it by {rules.mendPerTurn}
    a turn. With an enemy beside it, it neither builds nor mends. When your army has used all its supply,
    new units wait.
  </p>
  <h2>Fighting</h2>
  <p>
    The attacker strikes first, and a survivor fires back. Wounded units hit more weakly. Defence is
    {rules.coverPercent}% higher in forest or hills, {rules.cityCoverPercent}% in a city, and {rules.dugInPercent}%
    more again for infantry that has stood still. Soften a garrison with guns or aircraft, then send
    several units at once.
  </p>
</section>

<section class="stack">
  <h2>Reading the map</h2>
  <Legend />
  <h2>Units</h2>
  <UnitTable {rules} />
  <h2>Short cuts</h2>
  <p>
    To select many units, hold a finger on the map and then drag a box round them; with a mouse,
    drag with Shift held. Tap a city and then a place to send its new units there.
  </p>
  <p>
    On a keyboard, the arrows move a cursor and Enter taps. <kbd>N</kbd> is the next unit,
    <kbd>I</kbd> all idle units, <kbd>U</kbd> undo, and <kbd>L</kbd> the whole game as a list.
  </p>
</section>
