<script lang="ts">
  import type { Hex } from '#core/grid.ts';
  import type { Situation } from '#core/view/situation.ts';
  import { contactName } from '../words/game.ts';
  import { bearing } from '../words/hex.ts';

  interface Props {
    label: string;
    situation: Situation;
    from: Hex;
    value: Hex | undefined;
    /** The words for choosing nowhere. */
    none: string;
    withEnemies?: boolean;
    onchange: (hex: Hex | undefined) => void;
  }

  const { label, situation, from, value, none, withEnemies = false, onchange }: Props = $props();
  const MOST = 30;

  /** The places that matter, nearest first, for those who would sooner name one than point at it. */
  const places = $derived.by(() => {
    const { grid, rules, view } = situation;
    const { cities, contacts } = view.knowledge;
    const enemies = contacts.filter((one) => withEnemies && situation.isEnemy(one));
    const all = [
      ...cities
        .filter(({ hex }) => !situation.isOffLimits(hex))
        .map(({ hex, name, owner }) => {
          const whose =
            owner === null ? 'neutral' : situation.isFriendlyCity(hex) ? 'ours' : 'enemy';
          return { hex, name: `${name}, ${whose}` };
        }),
      ...enemies.map((enemy) => ({ hex: enemy.hex, name: `Attack ${contactName(rules, enemy)}` })),
      ...(value === undefined ? [] : [{ hex: value, name: 'A place on the map' }]),
    ];
    return all
      .filter(({ hex }, index) => hex !== from && all.findIndex((one) => one.hex === hex) === index)
      .sort((a, b) => grid.distance(from, a.hex) - grid.distance(from, b.hex))
      .filter(({ hex }, rank) => rank < MOST || hex === value);
  });
</script>

<label>
  {label}
  <select bind:value={() => value ?? null, (hex) => onchange(hex ?? undefined)}>
    <option value={null}>{none}</option>
    {#each places as { hex, name } (hex)}
      <option value={hex}>{name} ({bearing(situation.grid, from, hex)})</option>
    {/each}
  </select>
</label>

<style>
  label {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    align-items: center;
  }
  select {
    font-size: 0.93rem;
  }
</style>
