<script lang="ts">
  import type { Snippet } from 'svelte';
  import {
    INITIATIVE_TIERS,
    MAP_SIZES,
    MAP_STYLES,
    RULESET_NAMES,
    sizeFor,
  } from '#core/rules/ruleset.ts';
  import type { MapSize } from '#core/rules/ruleset.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import type { Settings } from '../../client/types.ts';
  import { capitalised } from '../words/grammar.ts';
  import Choice from './Choice.svelte';
  import MapPreview from './MapPreview.svelte';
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
  <Choice
    label="Rules"
    options={RULESET_NAMES}
    bind:value={() => settings.rules, (rules) => change({ rules })}
  />
  {#if settings.rules === 'couriers'}
    <p class="note">
      News has to travel. Build lines home, cut your rivals’, and make treaties by envelope.
    </p>
  {/if}
  <Choice
    label="Map"
    options={MAP_STYLES}
    bind:value={() => settings.style, (style) => change({ style })}
  />
  <MapPreview
    size={settings.size ?? sizeFor(STANDARD_RULES, seats)}
    style={settings.style}
    {seats}
  />
  <label>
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
  summary {
    padding: 11px 0;
    color: var(--faint);
    font-weight: 600;
    cursor: pointer;
  }
</style>
