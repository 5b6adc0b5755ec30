<script lang="ts">
  import SoundButton from '../parts/SoundButton.svelte';
  import { preferences, SPEEDS } from '../preferences.svelte.ts';
  import type { Screening } from './screening.svelte.ts';

  const { screening }: { screening: Screening } = $props();
  const { projector, caption } = $derived(screening);
  const { speed } = preferences;

  function quicken(): void {
    speed.current = SPEEDS[(SPEEDS.indexOf(speed.current) + 1) % SPEEDS.length];
  }
</script>

<div class="caption">
  <p>{caption?.text ?? 'The armies march'}</p>
  <div style:scale="{projector.progress} 1"></div>
</div>
<div class="row">
  <SoundButton />
  <button onclick={quicken}>Speed {speed.current}×</button>
  <button class="grow" onclick={() => projector.skip()}>Skip playback</button>
</div>

<style>
  .caption {
    overflow: hidden;
    border-radius: 12px;
    background: var(--night);
    color: var(--cream);
    box-shadow: var(--shadow);
  }
  p {
    padding: 10px 12px;
    font: 700 1.1rem/1.2 var(--serif);
    text-align: center;
  }
  .caption div {
    height: 4px;
    background: var(--gold);
    transform-origin: left;
  }
</style>
