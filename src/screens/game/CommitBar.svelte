<script lang="ts">
  import { isInPlay } from '#core/view/sides.ts';
  import { isCommitted } from '#core/orders/order.ts';
  import type { Status } from '../../client/types.ts';
  import { awaitedNames } from '../words/status.ts';
  import type { Desk } from './desk.svelte.ts';

  interface Props {
    status: Status;
    desk: Desk;
    isShared: boolean;
    onNextUnit: () => void;
  }

  const { status, desk, isShared, onNextUnit }: Props = $props();
  const { view } = $derived(desk.situation);
  const committed = $derived(isCommitted(status.orders));
  const awaited = $derived(awaitedNames(status));

  /** One decision in place of many, once expanding has left several units with nothing to do. */
  const suggestsAdvance = $derived(
    !desk.focus &&
      view.forces.fallback === 'expand' &&
      desk.idle.filter(({ unit }) => !unit.posture).length >= 2,
  );

  function commit(): void {
    desk.focus = undefined;
    desk.give({ kind: 'commit' });
  }
</script>

{#if !isInPlay(view, view.seat)}
  <p class="card">
    You are out. {status.hosting ? 'Keep this tab open: the others play through it.' : ''}
    The result will show here.
  </p>
{:else}
  {#if committed}
    <p class="card" role="status">
      {#if awaited && !status.closing}
        Waiting for {awaited}. You can still change your orders.
      {:else}
        Closing the turn…
      {/if}
    </p>
  {:else if view.forces.conceding}
    <p class="card">You will concede when this turn closes. The menu can take that back.</p>
  {:else if suggestsAdvance}
    <button onclick={() => desk.give({ kind: 'fallback', fallback: 'advance' })}>
      Send idle and new units after the enemy
    </button>
  {:else if view.turn === 1 && !desk.focus}
    <p class="card">
      Tap a unit, then tap where it should go. Left alone, units go and take cities by themselves.
      {#if isShared}Committing ends your go, and cannot be taken back.{/if}
    </p>
  {/if}
  <div class="row">
    <button disabled={desk.plans.length === 0} onclick={onNextUnit}>
      Next unit
      {#if desk.idle.length > 0}<span class="idle">{desk.idle.length} idle</span>{/if}
    </button>
    {#if committed}
      <button class="grow" disabled={status.closing} onclick={() => desk.give({ kind: 'revoke' })}>
        Un-commit
      </button>
    {:else}
      <button class="grow primary" disabled={status.closing} onclick={commit}>Commit orders</button>
    {/if}
  </div>
{/if}

<style>
  p {
    padding: 8px 12px;
    font-size: 0.93rem;
  }
  button {
    min-height: 52px;
    border-radius: 12px;
  }
  .idle {
    padding: 1px 8px;
    border-radius: 99px;
    background: var(--gold);
    font-size: 0.8rem;
  }
</style>
