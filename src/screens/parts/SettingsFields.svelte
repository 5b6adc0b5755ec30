<script lang="ts">
  import type { Snippet } from 'svelte';
  import { INITIATIVE_TIERS, MAP_SIZES, MAP_STYLES, sizeFor } from '#core/rules/ruleset.ts';
  import type { MapSize } from '#core/rules/ruleset.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import type { Settings } from '../../client/types.ts';
  import { capitalised } from '../words/game.ts';
  import Select from './Select.svelte';

  interface Props {
    settings: Settings;
    seats: number;
    disabled?: boolean;
    onchange: (settings: Settings) => void;
    /** More of the things that are tucked away. */
    children: Snippet;
  }

  const { settings, seats, disabled = false, onchange, children }: Props = $props();

  const TIERS = { type: 'By type of unit', condition: 'By type, Stance and wounds' };

  function change(changes: Partial<Settings>): void {
    onchange({ ...settings, ...changes });
  }

  function describe(size: MapSize): string {
    return `${capitalised(size)}, ${STANDARD_RULES.sizes[size].turnLimit} turns`;
  }
</script>

<fieldset class="stack" {disabled}>
  <div class="row">
    <Select
      label="Map"
      options={MAP_STYLES}
      bind:value={() => settings.style, (style) => change({ style })}
    />
    <label class="grow size">
      Size
      <select bind:value={() => settings.size, (size) => change({ size })}>
        <option value={null}>Auto ({sizeFor(STANDARD_RULES, seats)})</option>
        {#each MAP_SIZES as option (option)}
          <option value={option} disabled={seats > STANDARD_RULES.sizes[option].maxSeats}>
            {describe(option)}
          </option>
        {/each}
      </select>
    </label>
  </div>
  <details>
    <summary>Teams, handicaps and initiative</summary>
    <div class="stack">
      {@render children()}
      <Select
        label="Who acts first"
        options={INITIATIVE_TIERS}
        words={TIERS}
        bind:value={() => settings.tier, (tier) => change({ tier })}
      />
    </div>
  </details>
</fieldset>

<style>
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  .size {
    flex-grow: 1.3;
  }
  summary {
    padding: 10px 0;
    color: var(--faint);
    font-weight: 600;
    cursor: pointer;
  }
</style>
