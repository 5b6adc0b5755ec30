<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isCommitted } from '#core/orders/order.ts';
  import type { Status } from '../../client/types.ts';
  import IconButton from '../parts/IconButton.svelte';
  import { awaitedNames } from '../words/status.ts';
  import type { Desk } from './desk.svelte.ts';

  interface Props {
    status: Status;
    desk: Desk;
    isShared: boolean;
    onNextUnit: () => void;
    onUndo: () => void;
  }

  const { status, desk, isShared, onNextUnit, onUndo }: Props = $props();
  const { view } = $derived(desk.situation);
  const committed = $derived(isCommitted(status.orders));
  const isByFile = $derived(status.progress?.mode.kind === 'file');
  const awaited = $derived(awaitedNames(status));

  /** One decision in place of many, once expanding has left several units with nothing to do. */
  const suggestsAdvance = $derived(
    !desk.focus &&
      view.forces.fallback === 'expand' &&
      desk.idle.filter(({ unit }) => !unit.posture).length >= 2,
  );

  // Commit appears where Skip was, and a tap meant for the one must not land on the other.
  const SETTLING_MS = 400;
  let isSettled = $state(untrack(() => view.turn === 1));
  onMount(() => void setTimeout(() => (isSettled = true), SETTLING_MS));

  function toggleCommit(): void {
    desk.select(undefined);
    desk.give({ kind: committed ? 'revoke' : 'commit' });
  }
</script>

{#if committed && isByFile}
  <!-- What is to be sent, and to whom, is said above the map. -->
{:else if view.forces.conceding}
  <p class="card" role="status">
    You concede when this turn closes. Until then, Undo takes it back.
  </p>
{:else if committed && awaited && !status.closing}
  <p class="card" role="status">Waiting for {awaited}. You can still change your orders.</p>
{:else if suggestsAdvance}
  <button onclick={() => desk.give({ kind: 'fallback', fallback: 'advance' })}>
    Send idle and new units after the enemy
  </button>
{:else if (isShared || isByFile) && view.turn === 1 && !desk.focus}
  <p class="card">Committing ends your go, and cannot be taken back.</p>
{/if}
<div class="row">
  <button class="next" disabled={desk.plans.length === 0} onclick={onNextUnit}>
    Next unit
    {#if desk.idle.length > 0}<span class="pill">{desk.idle.length} idle</span>{/if}
  </button>
  <IconButton
    solid
    icon="undo"
    label="Undo"
    disabled={desk.orders.length === 0 || (committed && isByFile)}
    onclick={onUndo}
  />
  <button
    class={['grow', { primary: !committed }]}
    disabled={status.closing || !isSettled || (committed && isByFile)}
    onclick={toggleCommit}
  >
    {committed ? (isByFile ? 'Orders locked' : 'Un-commit') : 'Commit orders'}
  </button>
</div>

<style>
  p {
    padding: 8px 12px;
    font-size: 0.93rem;
  }
  .next {
    position: relative;
  }
  .pill {
    position: absolute;
    top: -8px;
    left: 6px;
    box-shadow: 0 0 0 1px #2c241988;
    font-size: 0.72rem;
  }
</style>
