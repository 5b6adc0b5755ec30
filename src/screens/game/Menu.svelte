<script lang="ts">
  import { FALLBACKS } from '#core/orders/order.ts';
  import { isInPlay } from '#core/view/sides.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { isSharedDevice, type Status } from '../../client/types.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import Comforts from '../parts/Comforts.svelte';
  import Rules from '../parts/Rules.svelte';
  import Scores from '../parts/Scores.svelte';
  import Select from '../parts/Select.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import UpdateOffer from '../parts/UpdateOffer.svelte';
  import { questions } from '../question.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { getSheets, type Sheets } from '../sheets.ts';
  import ExportButton from './ExportButton.svelte';
  import PinField from './PinField.svelte';

  interface Props {
    game: GameClient;
    status: Status;
    desk: Desk;
    onWatchAgain?: () => void;
    onclose: () => void;
  }

  const { game, status, desk, onWatchAgain, onclose }: Props = $props();
  const { view } = $derived(desk.situation);
  const FALLBACK_WORDS = {
    expand: 'Take neutral cities',
    explore: 'Explore',
    advance: 'Go after the enemy',
    guard: 'Stay put',
  };
  let sheet: { close(): void } | undefined = $state();
  let showsRules = $state(false);
  const sheets = getSheets();
  const mode = $derived(status.progress?.mode.kind);
  const canLeave = $derived(mode === 'live' && isInPlay(view, view.seat));

  async function concede(): Promise<void> {
    const text = 'Your units will vanish and your cities turn neutral.';
    if (!(await questions.ask({ title: 'Concede?', text, yes: 'Concede the game' }))) return;
    desk.give({ kind: 'concede', concede: true }, { kind: 'commit' });
    sheet?.close();
  }

  async function leave(): Promise<void> {
    const text = 'A bot will play for you until you open the game again.';
    if (!(await questions.ask({ title: 'Leave the game?', text, yes: 'Leave' }))) return;
    game.close(true);
    router.go({ screen: 'home' });
  }

  function openInstead(name: Sheets['open']): void {
    onclose();
    sheets.open = name;
  }

  function watchAgain(): void {
    onWatchAgain?.();
    sheet?.close();
  }
</script>

<Sheet title="Game menu" {onclose} bind:this={sheet}>
  <UpdateOffer />
  <Scores {view} seats={status.seats} />
  <p class="note">
    Hold enough cities for two turns running to win. If nobody has by turn {view.turnLimit}, the
    highest Tenure wins. Each turn adds your cities times the turn number.
  </p>
  {#if isInPlay(view, view.seat)}
    <Select
      label="Units with no orders"
      options={FALLBACKS}
      words={FALLBACK_WORDS}
      bind:value={
        () => view.forces.fallback, (fallback) => desk.give({ kind: 'fallback', fallback })
      }
    />
    {#if isSharedDevice(status.seats)}
      <PinField
        hasPin={status.hasPin}
        onchange={(pin: string | null) => game.tell('setPin', view.seat, pin)}
      />
    {/if}
  {/if}
  {#if mode === 'live'}
    <button onclick={() => openInstead('table')}>Players and connection</button>
  {:else if mode === 'file'}
    <button onclick={() => openInstead('post')}>Players and files</button>
  {/if}
  <Comforts />
  <div class="actions">
    <button onclick={() => (showsRules = true)}>How to play</button>
    <button disabled={!onWatchAgain} onclick={watchAgain}>Watch last turn</button>
    <button disabled={!!view.outcome} onclick={() => openInstead('mode')}>Change mode</button>
    <button disabled={!!view.outcome && !status.gallery} onclick={() => openInstead('watch')}>
      Watch link
    </button>
    <button onclick={() => openInstead('history')}>History</button>
    <button onclick={() => router.go({ screen: 'import' })}>Import</button>
    <ExportButton {game} {status} />
    {#if view.forces.conceding && !view.outcome}
      <button onclick={() => desk.give({ kind: 'concede', concede: false })}>Fight on</button>
    {:else}
      <button disabled={!isInPlay(view, view.seat)} onclick={concede}>Concede</button>
    {/if}
  </div>
  <div class="row">
    {#if canLeave}<button class="grow" onclick={leave}> Leave game </button>{/if}
    <button class="grow" onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
  {#if canLeave}<p class="note">
      Going home keeps your seat, and the others will wait for you. Leaving lets a bot stand in.
    </p>{/if}
</Sheet>

<!-- Here and not on a page of its own, since a host who left the game to read would hold it up. -->
{#if showsRules}
  <Sheet title="How to play" wide onclose={() => (showsRules = false)}>
    <Rules rules={view.rules} />
  </Sheet>
{/if}

<style>
  .actions {
    display: grid;
    gap: 8px;
    grid-template-columns: 1fr 1fr;
  }
</style>
