<script lang="ts">
  import { isInPlay } from '#core/view/sides.ts';
  import { FALLBACKS } from '#core/orders/order.ts';
  import Rules from '../parts/Rules.svelte';
  import Select from '../parts/Select.svelte';
  import { router } from '../route.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import type { Desk } from './desk.svelte.ts';
  import PinField from './PinField.svelte';
  import Scores from './Scores.svelte';

  interface Props {
    status: Status;
    desk: Desk;
    onWatchAgain?: () => void;
    /** Given only on a shared device. */
    onPin?: (pin: string | null) => void;
  }

  const { status, desk, onWatchAgain, onPin }: Props = $props();
  const { view } = $derived(desk.situation);
  const FALLBACK_WORDS = {
    expand: 'Take neutral cities',
    explore: 'Explore',
    advance: 'Go after the enemy',
    guard: 'Stay put',
  };
  let dialog: HTMLDialogElement;
  let rulesDialog: HTMLDialogElement;

  export function open(): void {
    dialog.showModal();
  }

  function concede(): void {
    if (!confirm('Concede? Your units will vanish and your cities turn neutral.')) return;
    desk.give({ kind: 'concede', concede: true }, { kind: 'commit' });
  }
</script>

<dialog class="card" aria-label="Game menu" closedby="any" bind:this={dialog}>
  <form class="stack" method="dialog">
    <Scores {view} seats={status.seats} />
    <p class="note">
      Hold enough cities for two turns running to win. If nobody has by turn {view.turnLimit}, the
      highest Tenure wins. Each turn adds your cities times the turn number.
    </p>
    <button class="primary">Back to the map</button>
    {#if onWatchAgain}<button onclick={onWatchAgain}>Watch the last turn again</button>{/if}
    {#if isInPlay(view, view.seat)}
      <Select
        label="Units with no orders"
        options={FALLBACKS}
        words={FALLBACK_WORDS}
        bind:value={
          () => view.forces.fallback, (fallback) => desk.give({ kind: 'fallback', fallback })
        }
      />
      {#if onPin}<PinField hasPin={status.hasPin} onchange={onPin} />{/if}
      {#if view.forces.conceding}
        <button onclick={() => desk.give({ kind: 'concede', concede: false })}>Fight on</button>
      {:else}
        <button onclick={concede}>Concede</button>
      {/if}
    {/if}
    <button type="button" onclick={() => rulesDialog.showModal()}>How to play</button>
    <button type="button" onclick={() => router.go({ screen: 'home' })}>Home</button>
    {#if status.room && !view.outcome}
      <p class="note">The game is saved here, and waits until you come back.</p>
    {/if}
  </form>
</dialog>

<!-- Here and not on a page of its own, since a host who left the game to read would hold it up. -->
<dialog class="card" aria-label="How to play" closedby="any" bind:this={rulesDialog}>
  <form class="stack" method="dialog">
    <button>Close</button>
    <Rules rules={view.rules} />
  </form>
</dialog>
