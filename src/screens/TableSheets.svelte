<script lang="ts">
  import { untrack } from 'svelte';
  import type { GameClient } from '../client/game.svelte.ts';
  import { hasSeatHere, type Mode, type Status } from '../client/types.ts';
  import PostSheet from './files/PostSheet.svelte';
  import TableSheet from './live/TableSheet.svelte';
  import HistorySheet from './modes/HistorySheet.svelte';
  import ModeSheet from './modes/ModeSheet.svelte';
  import type { Purpose } from './route.svelte.ts';
  import { getSheets } from './sheets.ts';
  import WatchSheet from './watch/WatchSheet.svelte';

  interface Props {
    game: GameClient;
    status: Status;
    mode: Mode;
    purpose: Purpose | undefined;
  }

  const { game, status, mode, purpose }: Props = $props();
  const sheets = getSheets();
  let pending = $state.raw(untrack(() => purpose));
  const hasSeat = $derived(hasSeatHere(status.seats));

  // What the player came for waits until this device has a seat to ask from.
  $effect(() => {
    if (!hasSeat || !pending) return;
    if (pending.rollBackTo) sheets.open = 'history';
    else if (pending.wish && pending.wish !== untrack(() => mode.kind)) sheets.open = 'mode';
    else pending = undefined;
  });

  /** A sheet that has opened another is closing late, and must not take that one with it. */
  const closing = (name: typeof sheets.open) => (): void => {
    pending = undefined;
    if (sheets.open === name) sheets.open = undefined;
  };
</script>

{#if sheets.open === 'table'}
  <TableSheet {game} {status} onclose={closing('table')} />
{:else if sheets.open === 'post' && mode.kind === 'file'}
  <PostSheet {game} {status} {mode} onclose={closing('post')} />
{:else if sheets.open === 'mode' && hasSeat}
  {#key mode.kind}
    <ModeSheet {game} {status} present={mode.kind} wish={pending?.wish} onclose={closing('mode')} />
  {/key}
{:else if sheets.open === 'history'}
  <HistorySheet {game} {status} suggested={pending?.rollBackTo} onclose={closing('history')} />
{:else if sheets.open === 'watch' && status.seat !== null}
  <WatchSheet {game} {status} seat={status.seat} onclose={closing('watch')} />
{/if}
