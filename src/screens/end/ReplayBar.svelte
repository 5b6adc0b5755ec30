<script lang="ts">
  import { untrack } from 'svelte';

  import Badge from '../parts/Badge.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import { router } from '../route.svelte.ts';
  import type { Hindsight } from './hindsight.svelte.ts';

  interface Props {
    hindsight: Hindsight;

    gameId: string;
  }

  const { hindsight, gameId }: Props = $props();
  const { lapse, playing } = $derived(hindsight);
  const turn = $derived(Math.floor(hindsight.turn));

  $effect(() => {
    if (!lapse) return;
    const { turns } = lapse;
    untrack(() => hindsight.play());
    return () => hindsight.windTo(turns);
  });
</script>

<section class="card" aria-label="Replay">
  <div class="row">
    <h2 class="clip">{turn === 0 ? 'The start' : `After turn ${turn}`}</h2>
    <p class="row grow">
      {#each lapse?.history.holdings[turn] ?? [] as { cities }, seat (seat)}
        <span class="row"><Badge {seat} size={16} />{cities.length}</span>
      {/each}
    </p>
    <IconButton
      icon="close"
      label="Close replay"
      onclick={() => router.go({ screen: 'game', gameId })}
    />
  </div>
  <div class="row">
    <IconButton
      solid
      icon={playing ? 'pause' : 'play'}
      label={playing ? 'Pause' : 'Play'}
      onclick={() => (playing ? hindsight.windTo(turn) : hindsight.play())}
    />
    <input
      class="grow"
      type="range"
      aria-label="Turn"
      max={lapse?.turns ?? 0}
      bind:value={() => turn, (turn) => hindsight.windTo(turn)}
    />
  </div>
</section>

<style>
  section {
    padding: 2px 4px 10px 12px;
  }
  h2 {
    flex: none;
    font-size: 1.25rem;
    font-variant-numeric: lining-nums tabular-nums;
  }
  p {
    flex-wrap: wrap;
    gap: 0 8px;
    justify-content: end;
    font-weight: 600;
  }
  span {
    gap: 3px;
  }
  input {
    margin-right: 10px;
    padding: 0;
    accent-color: var(--accent);
  }
</style>
