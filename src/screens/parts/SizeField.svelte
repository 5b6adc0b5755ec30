<script lang="ts">
  import { MAP_SIZES, sizeFor, type MapSize } from '#core/rules/ruleset.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import { capitalised } from '../words/game.ts';

  interface Props {
    /** Null follows the number of seats. */
    size: MapSize | null;
    seats: number;
    disabled?: boolean;
  }

  let { size = $bindable(), seats, disabled = false }: Props = $props();

  function describe(size: MapSize): string {
    return `${capitalised(size)}, ${STANDARD_RULES.sizes[size].turnLimit} turns`;
  }
</script>

<label>
  Map
  <select bind:value={size} {disabled}>
    <option value={null}>To fit: {describe(sizeFor(STANDARD_RULES, seats))}</option>
    {#each MAP_SIZES as option (option)}
      <option value={option} disabled={seats > STANDARD_RULES.sizes[option].maxSeats}>
        {describe(option)}
      </option>
    {/each}
  </select>
</label>
