<script lang="ts">
  import { installation } from '../../client/installation.svelte.ts';
  import type { Mode } from '../../client/types.ts';
  import { router, type Purpose } from '../route.svelte.ts';
  import { describeReceipt } from '../words/files.ts';
  import { isolated } from '../words/grammar.ts';
  import { inbox, type Delivery } from './inbox.svelte.ts';

  const { delivery }: { delivery: Delivery } = $props();
  const { name, receipt, refusal } = $derived(delivery);
  let passphrase = $state('');

  const WAYS = [
    ['live', 'Resume live'],
    ['local', 'Hot seat'],
    ['file', 'By file'],
  ] as const satisfies [Mode['kind'], string][];

  function unlock(event: SubmitEvent): void {
    event.preventDefault();
    void inbox.answer(delivery, { passphrase });
  }

  function open(gameId: string, purpose?: Purpose, replay = false): void {
    router.leaveFor({ screen: 'game', gameId, purpose, replay });
  }
</script>

<section class={['card', 'stack', { refused: refusal && refusal.fault !== 'locked' }]}>
  {#if receipt}
    {const { gameId, outcome, mode } = $derived(receipt)}
    <h2 class="clip">{receipt.names.map(isolated).join(', ')}</h2>
    <p role="status">{describeReceipt(receipt)}</p>
    <fieldset class="row" disabled={inbox.isBusy}>
      {#if ['diverged', 'recovered', 'undone'].includes(outcome.kind)}
        <button onclick={() => inbox.answer(delivery, { choice: 'ours' })}>
          Keep this device’s
        </button>
        <button onclick={() => inbox.answer(delivery, { choice: 'theirs' })}>Use the file’s</button>
      {:else if outcome.kind === 'older'}
        {const rollBackTo = $derived(outcome.fileTurn)}
        <button class="primary" onclick={() => open(gameId)}>Go on from turn {receipt.turn}</button>
        {#if receipt.hasSeat && rollBackTo < receipt.turn}
          <button onclick={() => open(gameId, { rollBackTo })}>
            Roll back to turn {rollBackTo}…
          </button>
        {/if}
      {:else if receipt.over}
        <button class="primary" onclick={() => open(gameId, undefined, true)}>Watch replay</button>
        {#if receipt.hasSeat}<button onclick={() => open(gameId)}>Open the game</button>{/if}
      {:else if delivery.parcel?.kind === 'packet' || outcome.kind === 'resealed'}
        <button class="primary" onclick={() => open(gameId)}>Open the game</button>
      {:else}
        {#each WAYS as [wish, label] (wish)}
          <button class={{ primary: wish === mode.kind }} onclick={() => open(gameId, { wish })}>
            {wish === 'local' && receipt.people === 1 ? 'Play solo' : label}
          </button>
        {/each}
      {/if}
    </fieldset>
  {:else if refusal}
    {#if name}<h2 class="clip">{name}</h2>{/if}
    <p role="alert">{refusal.message}</p>
    {#if refusal.fault === 'locked' || refusal.fault === 'wrongPassphrase'}
      <form class="row" onsubmit={unlock}>
        <label class="grow">
          Passphrase <input autocomplete="off" autocapitalize="off" bind:value={passphrase} />
        </label>
        <button class="primary" disabled={inbox.isBusy || !passphrase.trim()}>Unlock</button>
      </form>
    {:else if refusal.fault === 'newer'}
      <button onclick={() => installation.update()}>Update the app</button>
    {/if}
  {/if}
</section>

<style>
  section {
    gap: 8px;
  }
  h2 {
    font-size: 1.2rem;
  }
  .refused {
    border: 2px solid var(--bad);
  }
  fieldset {
    flex-wrap: wrap;
  }
  fieldset button {
    flex: 1 1 auto;
    padding: 0 10px;
  }
  form {
    align-items: end;
  }
</style>
