<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Motion, Status } from '../../client/types.ts';
  import Post from '../files/Post.svelte';
  import PetitionCard from '../modes/PetitionCard.svelte';
  import { getSheets } from '../sheets.ts';
  import { isolated, listOf } from '../words/grammar.ts';
  import { describeClaim, describeHold } from '../words/seats.ts';
  import { describeSplit } from '../words/status.ts';
  import Ask from './Ask.svelte';
  import Split from './Split.svelte';

  interface Props {
    game: GameClient;
    status: Status;
    /** During playback, what is to be sent can wait, and would give the ending away. */
    isHushed?: boolean;
  }

  const { game, status, isHushed = false }: Props = $props();
  const { seats, progress, claims, dissenters, times, seat } = $derived(status);
  const move = (motion: Motion): void => game.tell('move', motion);

  const sheets = getSheets();
  const isByFile = $derived(progress?.mode.kind === 'file');
  const claim = $derived(claims.at(0));
  const vacant = $derived(
    seats.filter(({ isVacant, standIn }) => isVacant && !standIn).map(({ name }) => name),
  );
  const away = $derived(
    [...seats.keys()].filter(
      (seat) => !seats[seat].connected && !seats[seat].standIn && !seats[seat].hasLeft,
    ),
  );
  const holdsUp = $derived(away.find((seat) => progress?.awaited.includes(seat)));
  const isReady = $derived(seat === null || seats[seat].ready);
  const isStuck = $derived(
    status.host !== null && (!status.quorate || (holdsUp !== undefined && isReady)),
  );

  // Most absences are a reload or a change of host, and mend before anyone could read of them.
  const SETTLING_MS = 2500;
  let hasLasted = $state(false);
  $effect(() => {
    hasLasted = false;
    const timer = isStuck ? setTimeout(() => (hasLasted = true), SETTLING_MS) : undefined;
    return () => clearTimeout(timer);
  });
</script>

{#if claim}
  {const { key, seat } = $derived(claim)}
  <Ask text={describeClaim(claim, seats)}>
    <button onclick={() => game.tell('answerClaim', key, seat, false)}>Refuse</button>
    <button onclick={() => game.tell('answerClaim', key, seat, true)}>Allow</button>
  </Ask>
{/if}
<PetitionCard {game} {status} />
{#if !isHushed}<Post {game} {status} />{/if}
{#if vacant.length > 0 && !claim && !isByFile && !progress?.over}
  <Ask text="{listOf(vacant)} {vacant.length > 1 ? 'have' : 'has'} yet to join.">
    <button onclick={() => (sheets.open = 'table')}>Show the invite</button>
  </Ask>
{/if}
{#if status.differing.length > 0 && !status.trouble}
  <Ask
    text="A turn came out differently for {listOf(
      status.differing,
    )}, who should update the app and open the game again."
  />
{/if}
{#if dissenters.length > 0}
  <Ask text={describeSplit(listOf(dissenters))}><Split {game} /></Ask>
{:else if hasLasted && !status.quorate}
  <Ask text={describeHold(away.map((seat) => seats[seat].name))}>
    <button onclick={() => move({ kind: 'playOn' })}>
      {away.length > 0 ? 'Play on without them' : 'Play on'}
    </button>
  </Ask>
{:else if seat !== null && seats[seat].standIn && !progress?.over && !(isByFile && status.petition?.standing === 'passed')}
  {const own = $derived(seat)}
  <Ask text="A bot is playing for you while you are away.">
    <button
      onclick={() =>
        isByFile ? game.tell('petition', { kind: 'recall', seat: own }) : game.tell('comeBack')}
    >
      Take my seat back
    </button>
  </Ask>
{:else if progress?.isDeserted && status.host}
  <Ask text="Everyone who is still in the game has left it. It will wait for them.">
    <button onclick={() => move({ kind: 'letBotsFinish' })}>Let the bots finish it</button>
  </Ask>
{:else if hasLasted && holdsUp !== undefined}
  {const absent = $derived(holdsUp)}
  <Ask text="{isolated(seats[absent].name)} is away. Their units keep their standing orders.">
    <button onclick={() => move({ kind: 'excuse', seat: absent, toBot: false })}>Skip them</button>
    <button onclick={() => move({ kind: 'excuse', seat: absent, toBot: true })}>
      Let a bot stand in
    </button>
  </Ask>
{:else if times && times.pausedBy !== null}
  <Ask text="{isolated(seats[times.pausedBy].name)} has paused the clock." />
{/if}
