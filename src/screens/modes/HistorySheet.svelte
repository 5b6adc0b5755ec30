<script lang="ts">
  import { untrack } from 'svelte';
  import { range } from '#core/pick.ts';
  import { download } from '../../client/download.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { hasSeatHere, type Status } from '../../client/types.ts';
  import SendButtons from '../files/SendButtons.svelte';
  import Select from '../parts/Select.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { questions } from '../question.svelte.ts';
  import { titleOf } from '../words/files.ts';
  import { describeAnnal } from '../words/modes.ts';

  interface Props {
    game: GameClient;
    status: Status;
    /** The turn to offer to go back to. */
    suggested: number | undefined;
    onclose: () => void;
  }

  const { game, status, suggested, onclose }: Props = $props();
  const open = $derived(status.progress?.turn ?? 1);
  const isAlone = $derived(status.seats.every(({ kind, here }) => kind === 'bot' || here));
  let turn = $state(untrack(() => suggested ?? lastPlayed()));
  let sheet: { close(): void } | undefined = $state();

  /** Going back to a turn in which only bots were left would only play it again. */
  function lastPlayed(): number {
    const standings = game.picture?.view.standings ?? [];
    const own = standings.filter((_, seat) => status.seats[seat].here);
    return Math.min(
      open - 1,
      Math.max(1, ...own.map(({ outOnTurn }) => outOnTurn ?? open), own.length === 0 ? open : 1),
    );
  }

  async function rollBack(): Promise<void> {
    const who = isAlone
      ? 'Agree it with anyone who shares this device.'
      : 'Everyone who is playing must agree.';
    const text = `Turn ${turn} will be open for orders again. ${who} The undone turns stay in the game’s file, and this history will say so.`;
    if (
      !(await questions.ask({
        title: 'Roll back?',
        text,
        yes: isAlone ? 'Roll back' : 'Ask the others',
      }))
    )
      return;
    game.tell('petition', { kind: 'rollback', turn });
    sheet?.close();
  }
</script>

<Sheet title="History" {onclose} bind:this={sheet}>
  {#await open && game.annals() then annals}
    <ol aria-label="History">
      {#each annals || [] as annal, index (index)}
        <li>
          <span class="note">Turn {annal.turn}</span>
          <p>{describeAnnal(annal, status.seats)}</p>
        </li>
      {/each}
    </ol>
  {/await}
  {#if open > 1 && hasSeatHere(status.seats)}
    <div class="row back">
      <Select
        label="Go back to turn"
        options={range(open - 1).map((index) => open - 1 - index)}
        bind:value={turn}
      />
      <button onclick={rollBack}>Roll back</button>
    </div>
  {/if}
  {#await game.setAside() then histories}
    {#each histories as { turn, file }, index (index)}
      <button
        onclick={() => download(`${titleOf(game.gameId)}, set aside at turn ${turn}.elcgame`, file)}
      >
        Export the history set aside at turn {turn}
      </button>
    {/each}
  {/await}
  <h3>A copy of the game</h3>
  <SendButtons {game} {status} what="game" />
</Sheet>

<style>
  li {
    display: grid;
    grid-template-columns: 4.2em minmax(0, 1fr);
    align-items: baseline;
    padding: 6px 0;
    border-bottom: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  .back {
    align-items: end;
  }
</style>
