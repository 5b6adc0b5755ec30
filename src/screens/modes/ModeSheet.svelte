<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { PACE_NAMES, type Decree, type Mode, type PaceName } from '../../client/types.ts';
  import type { Status } from '../../client/types.ts';
  import FileTerms from '../files/FileTerms.svelte';
  import Choice from '../parts/Choice.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { questions } from '../question.svelte.ts';
  import { describeFileMode } from '../words/files.ts';
  import { MODE_NAMES } from '../words/modes.ts';
  import { describePace } from '../words/pace.ts';
  import TakeOver from './TakeOver.svelte';
  import { TRUST } from '../words/trust.ts';

  interface Props {
    game: GameClient;
    status: Status;
    present: Mode['kind'];
    wish: Mode['kind'] | undefined;
    onclose: () => void;
  }

  const { game, status, present, wish, onclose }: Props = $props();
  const { seats } = $derived(status);
  const options = $derived((['live', 'file', 'local'] as const).filter((one) => one !== present));
  const own = $derived([...seats.keys()].filter((seat) => seats[seat].here));
  const mine = $derived(status.seat ?? status.handOff?.seat ?? own[0]);

  let kind = $state(untrack(() => wish ?? options[0]));
  let staying: number[] = $state([]);
  let [pace, rotates, hours] = $state<[PaceName, boolean, number | null]>(['standard', false, 24]);
  let sheet: { close(): void } | undefined = $state();

  const byFile = $derived({ kind: 'file', closer: mine, rotates, hours } as const);
  const decree: Decree = $derived(
    kind === 'local'
      ? { kind: 'gather' }
      : {
          kind: 'switch',
          mode: kind === 'live' ? { kind, pace } : byFile,
          vacate: own.filter((seat) => seat !== mine && !staying.includes(seat)),
        },
  );

  async function ask(): Promise<void> {
    const isAlone = kind === 'file' && present === 'live' && !(status.host && status.quorate);
    const text =
      'The others are not online. Their devices will follow when they open the file that you send, with the orders that they have given.';
    if (
      isAlone &&
      !(await questions.ask({ title: 'Switch without them?', text, yes: 'Switch now' }))
    )
      return;
    if (isAlone && decree.kind === 'switch') game.tell('enactAlone', decree);
    else game.tell('petition', decree);
    sheet?.close();
  }
</script>

<Sheet title="Change how you play" {onclose} bind:this={sheet}>
  <Choice label="Go on" {options} words={MODE_NAMES} bind:value={kind} />
  {#if kind === 'local'}
    <p class="note">
      Every seat comes to this device, once each player has agreed on their own. Then you pass it
      round, and each sees only their own view.
    </p>
  {:else}
    {#if kind === 'live'}
      <Choice label="Clock" options={PACE_NAMES} bind:value={pace} />
      <p class="note">{describePace(pace)}</p>
      <p class="note">{TRUST.live}</p>
    {:else}
      <FileTerms bind:rotates bind:hours />
      <p class="note">{describeFileMode(byFile)}</p>
    {/if}
    {#if own.length > 1}
      <fieldset class="stack">
        <legend>Who stays on this device, with <bdi>{seats[mine].name}</bdi></legend>
        {#each own.filter((seat) => seat !== mine) as seat (seat)}
          <label class="row">
            <input type="checkbox" value={seat} bind:group={staying} /><bdi>{seats[seat].name}</bdi>
          </label>
        {/each}
        <p class="note">The rest take their seats on devices of their own.</p>
      </fieldset>
    {/if}
  {/if}
  <button class="primary" onclick={ask}>{kind === 'local' ? 'Ask the others' : 'Switch'}</button>
  <p class="note">If orders have been given this turn, the switch waits for the turn to close.</p>
  {#if kind === 'local'}<TakeOver {game} {status} onDone={() => sheet?.close()} />{/if}
</Sheet>

<style>
  fieldset {
    gap: 0;
  }
  label {
    display: flex;
    min-height: 44px;
    color: var(--ink);
    font-size: 1rem;
  }
  input {
    width: 22px;
    min-height: 22px;
    accent-color: var(--accent);
  }
</style>
