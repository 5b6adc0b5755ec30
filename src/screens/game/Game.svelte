<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import type { Hex } from '#core/grid.ts';
  import type { DispatchItem } from '#core/view/dispatch.ts';
  import { openVerdict } from '#core/view/sides.ts';
  import { isVisible } from '#core/view/view.ts';
  import Board from '../../board/Board.svelte';
  import type { BoardCamera } from '../../board/camera.ts';
  import { isPlain } from '../../board/keys.ts';
  import { NO_MARKS } from '../../board/marks.ts';
  import { sceneOf } from '../../board/scene.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { isSharedDevice, type Picture, type Status } from '../../client/types.ts';
  import { Projector } from '../../playback/projector.svelte.ts';
  import { describeHex } from '../words/hex.ts';
  import { describeTrouble } from '../words/status.ts';
  import Bulletin from './Bulletin.svelte';
  import CommitBar from './CommitBar.svelte';
  import { Desk } from './desk.svelte.ts';
  import GameOver from './GameOver.svelte';
  import Menu from './Menu.svelte';
  import Selection from './Selection.svelte';
  import TopBar from './TopBar.svelte';
  import VerdictCard from './VerdictCard.svelte';

  const { game, status, picture }: { game: GameClient; status: Status; picture: Picture } =
    $props();

  const { view } = $derived(picture);
  const desk = new Desk({
    view: () => view,
    orders: () => status.orders,
    send: (...orders) => game.order(...orders),
  });
  const projector = new Projector();
  onDestroy(() => projector.stop());

  let board: BoardCamera | undefined = $state();
  let dock: HTMLElement;
  let menu: { open(): void } | undefined = $state();

  const scene = $derived(sceneOf(view, (hex) => isVisible(view, hex)));
  const verdict = $derived(openVerdict(view));
  const home = $derived([...view.forces.cities, ...view.forces.units].map(({ hex }) => hex));
  // Until playback ends the standings are the old ones, so as not to give the ending away.
  const shownView = $derived(
    projector.playing && picture.lastTurn
      ? { ...picture.lastTurn.before, turn: view.outcome ? view.turn - 1 : view.turn }
      : view,
  );

  const isShared = $derived(isSharedDevice(status.seats));
  // On a shared device each player opens on the playback of the turn, as they saw it.
  let shownPicture = untrack(() => (isShared ? undefined : picture));
  $effect.pre(() => {
    if (picture === shownPicture) return;
    shownPicture = picture;
    untrack(watch);
  });

  $effect(() => {
    if (!projector.playing) board?.goBack();
    else if (projector.focus !== undefined) board?.bringIntoView(projector.focus);
  });

  function watch(): void {
    desk.focus = undefined;
    projector.play(picture);
  }

  function show(item: DispatchItem): void {
    desk.attendTo(item);
    board?.centreOn(item.hex);
  }

  function selectNext(): void {
    const hex = desk.selectNext();
    if (hex !== undefined) board?.centreOn(hex);
  }

  async function tap(hex: Hex | undefined): Promise<void> {
    if (projector.playing) return;
    desk.tap(hex);
    await tick();
    if (desk.focus?.kind === 'selected')
      board?.uncover(desk.focus.hex, dock.getBoundingClientRect());
  }

  function onkeydown(event: KeyboardEvent): void {
    const isInDialog = event.target instanceof Element && event.target.closest('dialog') !== null;
    if (isInDialog || !isPlain(event)) return;
    if (event.key === 'Escape') {
      desk.focus = undefined;
      projector.stop();
    } else if (event.key === 'n' && !projector.playing) {
      selectNext();
      desk.cursor = desk.focus?.hex ?? desk.cursor;
    }
  }
</script>

<svelte:window {onkeydown} />

<div class="game">
  <TopBar {status} view={shownView} onMenu={() => menu?.open()} />
  <main>
    <Board
      bind:this={board}
      scene={projector.scene ?? scene}
      marks={projector.playing ? NO_MARKS : { ...desk.marks, cursor: desk.cursor }}
      onCursor={(hex: Hex) => (desk.cursor = hex)}
      {home}
      onTap={(hex: Hex | undefined) => void tap(hex)}
    />
    <p class="unseen" role="status" aria-label="Cursor">
      {desk.cursor === null ? '' : describeHex(desk.situation, status.seats, desk.cursor)}
    </p>
    <div class="stack news">
      {#if status.trouble}<p class="card" role="alert">{describeTrouble(status.trouble)}</p>{/if}
      {#if !projector.playing && !view.outcome}
        <Bulletin {desk} {picture} seats={status.seats} onShow={show} />
      {/if}
    </div>
    <div class="stack dock" bind:this={dock}>
      {#if projector.playing}
        <button class="skip" onclick={() => projector.stop()}>Skip playback</button>
      {:else if view.outcome}
        <GameOver {picture} outcome={view.outcome} seats={status.seats} />
      {:else}
        {#if desk.focus}
          <Selection {desk} focus={desk.focus} seats={status.seats} />
        {:else if verdict}
          <VerdictCard {desk} {verdict} seats={status.seats} />
        {/if}
        <CommitBar {status} {desk} {isShared} onNextUnit={selectNext} />
      {/if}
    </div>
  </main>
  <Menu
    bind:this={menu}
    {status}
    {desk}
    onPin={isShared ? (pin: string | null) => game.setPin(view.seat, pin) : undefined}
    onWatchAgain={picture.lastTurn ? watch : undefined}
  />
</div>

<style>
  .game {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    user-select: none;
  }
  main {
    position: relative;
  }
  .news {
    position: absolute;
    inset: 8px 8px auto;
    gap: 6px;
    pointer-events: none;
  }
  [role='alert'] {
    border-color: var(--accent);
  }
  .dock {
    position: absolute;
    right: max(8px, env(safe-area-inset-right));
    bottom: max(10px, env(safe-area-inset-bottom));
    gap: 8px;
    width: min(24rem, 100% - 16px);
  }
  .skip {
    min-height: 52px;
    border-radius: 12px;
  }
  @media (min-width: 721px) {
    .dock {
      right: 20px;
      bottom: 20px;
    }
  }
</style>
