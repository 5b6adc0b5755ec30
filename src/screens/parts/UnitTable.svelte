<script lang="ts">
  import { UNIT_TYPES, type Ruleset } from '#core/rules/ruleset.ts';
  import { UNIT_JOBS } from '../words/game.ts';
  import { capitalised } from '../words/grammar.ts';
  import Badge from './Badge.svelte';

  const { rules }: { rules: Ruleset } = $props();
</script>

<table>
  <caption class="note">
    Attack is against land, sea and air. An aircraft’s move is its radius. Higher initiative acts
    first.
  </caption>
  <thead>
    <tr>
      <th>Turns</th><th>Supply</th><th>Move</th><th>Attack</th><th>Defence</th><th>Initiative</th>
    </tr>
  </thead>
  {#each UNIT_TYPES as type (type)}
    {const { buildTurns, supply, move, attack, defence, initiative } = $derived(rules.units[type])}
    <tbody>
      <tr>
        <th scope="rowgroup" colspan="6">
          <div class="row">
            <Badge seat={0} glyph={type} size={44} />
            <p><strong>{capitalised(type)}.</strong> {UNIT_JOBS[type]}</p>
          </div>
        </th>
      </tr>
      <tr>
        <td>{buildTurns}</td>
        <td>{supply}</td>
        <td>{move}</td>
        <td>{attack.land}/{attack.sea}/{attack.air}</td>
        <td>{defence}</td>
        <td>{initiative}</td>
      </tr>
    </tbody>
  {/each}
</table>

<style>
  table {
    border-collapse: collapse;
    text-align: center;
  }
  caption {
    text-align: left;
  }
  thead th {
    position: sticky;
    top: var(--stuck, 0);
    padding: 8px 0;
    background: var(--card);
    color: var(--faint);
    font-size: 0.78rem;
  }
  tbody {
    border-top: 1px solid var(--rule);
  }
  tbody th {
    padding-top: 8px;
    font-size: 0.93rem;
    font-weight: 400;
    text-align: left;
  }
  td {
    padding: 2px 0 8px;
    font-weight: 700;
  }
</style>
