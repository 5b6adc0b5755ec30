<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import { askToKeepStorage, stayAwake } from '../client/device.ts';
  import { GameClient } from '../client/game.svelte.ts';
  import Game from './game/Game.svelte';
  import HandOff from './game/HandOff.svelte';
  import { watchForAttention } from './live/attention.svelte.ts';
  import { later } from './later.ts';
  import { provideLook } from './look.svelte.ts';
  import Message from './parts/Message.svelte';
  import { sound } from './preferences.svelte.ts';
  import type { Purpose } from './route.svelte.ts';
  import { setSheets, type Sheets } from './sheets.ts';
  import { toasts } from './toasts.svelte.ts';
  import { describeNotice } from './words/notices.ts';
  import { describeTrouble, JOINING } from './words/status.ts';

  interface Props {
    gameId: string;
    replay: boolean;
    wantedSeat: number | undefined;
    purpose: Purpose | undefined;
  }

  const { gameId, replay, wantedSeat, purpose }: Props = $props();

  const game = new GameClient(
    untrack(() => gameId),
    (notice) => toasts.show(describeNotice(notice, game.status?.seats ?? [])),
  );
  onDestroy(() => game.close());
  if (untrack(() => purpose?.isInvited)) game.tell('seekHost');

  const sheets: Sheets = $state({ open: undefined });
  setSheets(sheets);

  const { status, picture, unavailable } = $derived(game);
  const isOver = $derived(status?.progress?.over);
  const history = $derived(isOver ? game.history() : undefined);
  provideLook(() => status);
  watchForAttention(game);

  let wasInLobby = false;
  $effect(() => {
    if (wasInLobby && status?.progress)
      untrack(() => toasts.show('The game has begun, and the lobby’s chat has ended.'));
    wasInLobby = Boolean(status?.lobby);
  });

  const othersDependOnUs = $derived(
    !unavailable && status?.hosting && status.room !== null && !status.progress?.over,
  );
  $effect(() => (othersDependOnUs ? stayAwake() : undefined));

  // A line that arrives while the game is open makes a sound, but not those that were waiting in it.
  let unread: number | undefined;
  $effect(() => {
    const now = status?.unread;
    if (now !== undefined && now > (unread ?? now)) untrack(() => sound('message'));
    unread = now;
  });

  // Firefox puts the question to the player, so it waits until they have a game worth keeping.
  const isUnderWay = $derived((status?.progress?.turn ?? 0) > 1);
  $effect(() => {
    if (isUnderWay) askToKeepStorage();
  });
</script>

{#if unavailable?.kind === 'openedElsewhere'}
  <Message
    title="Open in another tab"
    text="A game is played in one tab at a time. Nothing is lost."
  >
    <button class="primary" onclick={() => location.reload()}>Play here instead</button>
  </Message>
{:else if unavailable?.kind === 'notHere'}
  <Message
    title="This game is not on this device"
    text="This address works only in a browser that has joined the game. To join it, ask the host for the invite link in their lobby."
  />
{:else if unavailable}
  <Message title="This game could not be opened" text={unavailable.detail} />
{:else if status && history && replay}
  {#await history then history}{#await later then { Replay }}<Replay
        {game}
        {status}
        {history}
      />{/await}{/await}
{:else if status?.handOff}
  <HandOff {game} {status} handOff={status.handOff} />
{:else if status && picture}
  {#key picture.view.seat}<Game {game} {status} {picture} {history} />{/key}
{:else if status?.doorway}
  {#await later then { Doorway }}<Doorway
      {game}
      {status}
      doorway={status.doorway}
      wanted={wantedSeat}
      wish={purpose?.wish}
    />{/await}
{:else if status?.progress}
  {#await later then { Sideline }}<Sideline {game} {status} wish={purpose?.wish} />{/await}
{:else if status?.lobby?.isBanned}
  <Message
    title="You are not in this game"
    text="Whoever made the lobby has taken your seat away."
  />
{:else if status?.trouble}
  <Message title="You cannot join this game" text={describeTrouble(status.trouble, status.seats)} />
{:else if status?.lobby}
  {#await later then { Lobby }}<Lobby {game} {status} lobby={status.lobby} />{/await}
{:else if status && !status.hosting}
  <Message title="Joining the game" text={JOINING[status.connection]} />
{/if}

{#if status?.progress && !unavailable}
  {#await later then { TableSheets }}<TableSheets
      {game}
      {status}
      mode={status.progress.mode}
      {purpose}
    />{/await}
{/if}
