<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { LinkReading, Status } from '../../client/types.ts';
  import { saveReport } from './report.ts';

  const { game, status }: { game: GameClient; status: Status } = $props();

  const REFRESH_MS = 2000;
  const KINDS = { direct: 'Direct', turn: 'Through TURN', relay: 'Through the server' };
  let readings: readonly LinkReading[] = $state.raw([]);
  let tested: readonly LinkReading[] = $state.raw([]);
  let isTesting = $state(false);

  async function refresh(): Promise<void> {
    if (!isTesting) readings = await game.ask('probeLinks', false);
  }

  async function test(): Promise<void> {
    isTesting = true;
    readings = tested = await game.ask('probeLinks', true).finally(() => (isTesting = false));
  }

  function nameOf({ key }: LinkReading): string {
    return (
      status.seats.find((player) => player.kind === 'human' && player.key === key)?.name ??
      'Not seated'
    );
  }

  onMount(() => {
    void refresh();
    const timer = setInterval(() => void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  });
</script>

<table>
  <caption><h3>This device’s links</h3></caption>
  <thead class="note"><tr><th>To</th><th>Route</th><th>Round trip</th><th>Speed</th></tr></thead>
  <tbody>
    {#each readings as reading, index (index)}
      {const { key, kind, roundTripMs } = $derived(reading)}
      {const speed = $derived(
        tested.find((one) => one.key === key && one.kind === kind)?.kilobytesPerSecond,
      )}
      <tr>
        <th scope="row" class="clip"><bdi>{nameOf(reading)}</bdi></th>
        <td>{KINDS[kind]}</td>
        <td>{roundTripMs === null ? 'No answer' : `${roundTripMs} ms`}</td>
        <td>{speed === undefined ? '' : speed === null ? 'Failed' : `${speed} kB/s`}</td>
      </tr>
    {:else}
      <tr><td colspan="4" class="note">None at present.</td></tr>
    {/each}
  </tbody>
</table>
<div class="row">
  <button class="grow" disabled={isTesting || readings.length === 0} onclick={test}>
    {isTesting ? 'Testing…' : 'Test the links'}
  </button>
  <button class="grow" onclick={() => saveReport(game, status, [...readings, ...tested])}>
    Save a report
  </button>
</div>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
    font-size: 0.88rem;
  }
  caption,
  th {
    text-align: left;
  }
  th,
  td {
    padding: 4px 4px 4px 0;
  }
</style>
