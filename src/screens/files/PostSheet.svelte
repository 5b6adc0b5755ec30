<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { FileMode, Status } from '../../client/types.ts';
  import Badge from '../parts/Badge.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { questions } from '../question.svelte.ts';
  import { describeFileMode, isCloser } from '../words/files.ts';
  import { isolated } from '../words/grammar.ts';
  import Passphrase from './Passphrase.svelte';

  interface Props {
    game: GameClient;
    status: Status;
    mode: FileMode;
    onclose: () => void;
  }

  const { game, status, mode, onclose }: Props = $props();
  const { seats, progress } = $derived(status);
  const closes = $derived(isCloser(status));
  let sheet: { close(): void } | undefined = $state();

  function stateOf(seat: number): string {
    const { isVacant, standIn, ready, here } = seats[seat];
    if (standIn) return 'A bot stands in';
    if (isVacant) return 'Not signed in yet';
    const orders = ready ? 'orders are in' : closes || here ? 'no orders yet' : '';
    return [seat === mode.closer && 'Closer', orders].filter(Boolean).join(', ');
  }

  async function excuse(seat: number, toBot: boolean): Promise<void> {
    const name = isolated(seats[seat].name);
    const early = (status.seal?.dueAtMs ?? 0) > Date.now() ? ' Their time is not up yet.' : '';
    const question = toBot
      ? {
          title: 'Let a bot stand in?',
          text: `It will play for ${name} until they ask for the seat back.${early}`,
        }
      : {
          title: 'Skip them this turn?',
          text: `${name}’s units will keep their standing orders.${early}`,
        };
    if (!(await questions.ask({ ...question, yes: toBot ? 'Give it to a bot' : 'Skip them' })))
      return;
    game.tell('move', { kind: 'excuse', seat, toBot });
  }

  function petition(kind: 'newCloser' | 'recall', seat: number): void {
    game.tell('petition', { kind, seat });
    sheet?.close();
  }
</script>

<Sheet title="Players and files" {onclose} bind:this={sheet}>
  <ul aria-label="Players">
    {#each seats as { kind, name, here, standIn, isVacant }, seat (seat)}
      {#if kind === 'human'}
        {const isAwaited = $derived(progress?.awaited.includes(seat) && !here)}
        <li class="row">
          <Badge {seat} size={24} />
          <p class="grow">
            <strong><bdi>{name}</bdi>{here ? ' (here)' : ''}</strong>
            <span class="note">{stateOf(seat)}</span>
          </p>
          <div class="row">
            {#if closes && isAwaited && status.seal}
              <button aria-label="Skip {name}" onclick={() => excuse(seat, false)}>Skip</button>
              <button aria-label="Let a bot stand in for {name}" onclick={() => excuse(seat, true)}>
                Bot
              </button>
            {/if}
            {#if isVacant}
              <button
                aria-label="Play {name} on this device"
                onclick={() => game.tell('askForSeat', seat, name)}
              >
                Play here
              </button>
            {:else if standIn}
              <button aria-label="Wait for {name} again" onclick={() => petition('recall', seat)}>
                Wait for them
              </button>
            {:else if closes !== here}
              <button
                aria-label="Make {name} the closer"
                hidden={seat === mode.closer}
                onclick={() => petition('newCloser', seat)}
              >
                Make closer
              </button>
            {/if}
          </div>
        </li>
      {/if}
    {/each}
  </ul>
  <p class="note">{describeFileMode(mode)}</p>
  {#if !closes}
    <p class="note">
      If the closer has gone quiet, you can take over once most of the others agree.
    </p>
  {/if}
  <Passphrase {game} isSet={status.hasPassphrase} />
</Sheet>

<style>
  li {
    flex-wrap: wrap;
    min-height: 52px;
    padding: 5px 0;
    border-bottom: 1px solid var(--rule);
  }
  li p {
    display: grid;
    min-width: 7em;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  li div {
    gap: 5px;
  }
  li button {
    padding: 0 9px;
    font-size: 0.9rem;
  }
  li button[hidden] {
    display: none;
  }
</style>
