<script lang="ts">
  import { preferences, THEMES } from '../preferences.svelte.ts';
  import Choice from './Choice.svelte';
  import SoundButton from './SoundButton.svelte';
</script>

<div class="row">
  <div class="grow">
    <Choice label="Theme" options={THEMES} bind:value={preferences.theme.current} />
  </div>
  <SoundButton />
</div>

<style>
  .row {
    align-items: end;
  }
</style>
