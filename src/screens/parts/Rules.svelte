<script lang="ts">
  import { UNIT_TYPES, type Ruleset } from '#core/rules/ruleset.ts';
  import { capitalised, UNIT_JOBS } from '../words/game.ts';
  import Badge from './Badge.svelte';

  const { rules }: { rules: Ruleset } = $props();
  const { verdict } = $derived(rules);
</script>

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
    a turn. With an enemy beside it, it neither builds nor mends.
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
  <h2>Units</h2>
  <ul>
    {#each UNIT_TYPES as type (type)}
      {const { buildTurns, supply, move, attack, defence, initiative, domain } = $derived(
        rules.units[type],
      )}
      <li class="row">
        <Badge seat={0} glyph={type} size={52} />
        <div class="grow">
          <h3>{capitalised(type)}</h3>
          <p>{UNIT_JOBS[type]}</p>
          <dl class="note">
            <div>
              <dt>Turns</dt>
              <dd>{buildTurns}</dd>
            </div>
            <div>
              <dt>Supply</dt>
              <dd>{supply}</dd>
            </div>
            <div>
              <dt>{domain === 'air' ? 'Radius' : 'Move'}</dt>
              <dd>{move}</dd>
            </div>
            <div>
              <dt>Attack</dt>
              <dd>{attack.land} land, {attack.sea} sea, {attack.air} air</dd>
            </div>
            <div>
              <dt>Defence</dt>
              <dd>{defence}</dd>
            </div>
            <div>
              <dt>Initiative</dt>
              <dd>{initiative}</dd>
            </div>
          </dl>
        </div>
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    gap: 12px;
    padding: 10px 0;
    border-top: 1px solid var(--rule);
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0 14px;
  }
  dl div {
    display: flex;
    gap: 4px;
  }
  dd {
    color: var(--ink);
    font-weight: 600;
  }
</style>
