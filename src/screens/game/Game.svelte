<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { capitalOf, hasCouriers } from '#core/couriers/view/bureau.ts';
  import { gridOf, type Hex } from '#core/grid.ts';
  import type { DispatchItem } from '#core/view/dispatch.ts';
  import { isInPlay } from '#core/view/sides.ts';
  import { latestTurn } from '#core/view/view.ts';
  import Board from '../../board/Board.svelte';
  import { Director } from '../../board/director.svelte.ts';
  import { isPlain } from '../../board/keys.ts';
  import type { Pick } from '../../board/layout.ts';
  import { NO_MARKS } from '../../board/marks.ts';
  import Minimap from '../../board/Minimap.svelte';
  import { sceneOf } from '../../board/scene.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { isSharedDevice, type History, type Picture, type Status } from '../../client/types.ts';
  import { TimeLapse } from '../../playback/time-lapse.ts';
  import type { Notice } from '../couriers/notices.ts';
  import Clock from '../live/Clock.svelte';
  import { later } from '../later.ts';
  import { getLook } from '../look.svelte.ts';
  import { Desk } from '../orders/desk.svelte.ts';
  import { onHex, type Focus } from '../orders/focus.ts';
  import Orders from '../orders/Orders.svelte';
  import { sound } from '../preferences.svelte.ts';
  import { toasts } from '../toasts.svelte.ts';
  import { countdownOf } from '../words/news.ts';
  import { REFUSALS } from '../words/notices.ts';
  import Bulletin from './Bulletin.svelte';
  import ListView from './ListView.svelte';
  import Menu from './Menu.svelte';
  import Narrator from './Narrator.svelte';
  import PlaybackBar from './PlaybackBar.svelte';
  import { Screening } from './screening.svelte.ts';
  import Stage from './Stage.svelte';
  import TopBar from './TopBar.svelte';
  import TroubleCard from './TroubleCard.svelte';

  interface Props {
    game: GameClient;
    status: Status;
    picture: Picture;
    /** Once the game is over. */
    history: Promise<History> | undefined;
  }

  const { game, status, picture, history }: Props = $props();

  const { view } = $derived(picture);
  const look = getLook();

  const director = new Director(untrack(() => gridOf(view)));
  const screening = new Screening(director, {
    picture: () => picture,
    players: () => status.seats,
    isUnwatched: () => status.unwatched,
    onWatched: () => game.tell('markWatched', view.seat, view.turn),
  });
  let truth: History | undefined = $state.raw();
  $effect(() => {
    truth = undefined;
    let isWanted = true;
    void history?.then((found) => isWanted && (truth = found));
    return () => (isWanted = false);
  });
  const unveiled = $derived(truth && new TimeLapse(truth).sceneAt(truth.holdings.length - 1));
  const desk = new Desk({
    view: () => view,
    orders: () => status.orders,
    send: (orders) => {
      game.order(...orders);
      sound(orders.at(-1)?.kind === 'commit' ? 'commit' : 'order');
    },
    refuse: (fault) => toasts.show(REFUSALS[fault]),
  });
  // On a shared device, the next thing on screen is somebody else's.
  onDestroy(() => toasts.clear());

  const { projector } = screening;
  const phase = $derived(projector.playing ? 'playback' : view.outcome ? 'over' : 'orders');
  const known = $derived(sceneOf(view));
  const home = $derived([...view.forces.cities, ...view.forces.units].map(({ hex }) => hex));
  // Until playback ends the standings are the old ones, so as not to give the ending away.
  const shownView = $derived(
    projector.playing && picture.lastTurn
      ? { ...picture.lastTurn.before, turn: latestTurn(view) }
      : view,
  );
  /** On a shared device the end is looked at together, and so has no one seat's playback. */
  const isOwnView = $derived(!isSharedDevice(status.seats) || isInPlay(view, view.seat));
  const countdown = $derived(phase === 'orders' && countdownOf(view, status.seats));

  let board: { focus(): void; onkeydown(event: KeyboardEvent): void } | undefined = $state();
  let stage: { dockBox(): DOMRect; focusPanel(): void } | undefined = $state();
  let sheet: 'menu' | 'list' | 'chat' | 'diplomacy' | undefined = $state();

  $effect.pre(() => {
    if (view.turn > 0) desk.clear();
  });

  $effect(() => {
    if (phase === 'over' && director.size)
      void tick().then(() => stage && director.showWholeMap(stage.dockBox()));
  });

  /** Does something that selects, and brings what it selects to the middle. */
  function show(select: () => void): void {
    if (phase !== 'orders') return;
    select();
    if (desk.hex !== undefined) director.centreOn(desk.hex);
    void uncoverFocus();
  }

  function attend({ hex }: Notice): void {
    if (hex === null) sheet = 'diplomacy';
    else show(() => desk.select(onHex(desk.situation, hex)));
  }

  function tap(pick: Pick | undefined, withShift: boolean): void {
    if (phase !== 'orders') return;
    desk.tap(pick, withShift);
    void uncoverFocus();
  }

  async function uncoverFocus(): Promise<void> {
    await tick();
    const { hex, focus } = desk;
    if (stage && hex !== undefined && !focus?.done) director.uncover(hex, stage.dockBox());
  }

  async function leaveList(chosen: Focus | undefined): Promise<void> {
    sheet = undefined;
    if (!chosen) return;
    projector.skip();
    show(() => desk.select(chosen));
    await tick();
    stage?.focusPanel();
  }

  function undo(): void {
    if (phase !== 'orders') return;
    desk.undo();
    if (desk.hex !== undefined) director.bringIntoView(desk.hex);
  }

  /** Selects, and takes the keyboard to the selection. */
  function point(select: () => void): void {
    show(select);
    desk.cursor = desk.hex ?? desk.cursor;
    board?.focus();
  }

  const KEYS: Partial<Record<string, () => void>> = {
    escape: () => (projector.playing ? projector.skip() : desk.select(undefined)),
    n: () => point(() => desk.selectNext()),
    i: () => point(() => desk.selectIdle()),
    l: () => (sheet = 'list'),
    u: undo,
  };

  function onkeydown(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const isTyping =
      event.target instanceof Element && event.target.matches('select, input') && key !== 'escape';
    if (document.querySelector('dialog[open]') || isTyping || event.defaultPrevented) return;
    // The map has its arrows and its zoom wherever the focus is.
    if (/^(arrow|[-+=]$)/.test(key)) board?.onkeydown(event);
    else if (isPlain(event)) KEYS[key]?.();
    else if (key === 'z' && !event.shiftKey && !event.altKey) undo();
  }
</script>

<svelte:window {onkeydown} />

<Stage bind:this={stage} onFocusLost={() => board?.focus()}>
  {#snippet bar()}
    <TopBar {status} view={shownView} onOpen={(name: typeof sheet) => (sheet = name)} />
  {/snippet}

  <Board
    bind:this={board}
    scene={projector.scene ?? unveiled ?? known}
    marks={phase === 'orders' ? desk.marks : NO_MARKS}
    look={look()}
    {director}
    {home}
    selection={desk.hex}
    onTap={tap}
    onBoxed={(ids: number[]) => phase === 'orders' && desk.selectUnits(ids)}
    onHover={(hex: Hex | null) => (desk.hover = hex)}
    onCursor={(hex: Hex) => Object.assign(desk, { cursor: hex, hover: null })}
  />
  <Narrator {desk} seats={status.seats} events={phase === 'playback' ? null : screening.events} />

  {#snippet news()}
    <TroubleCard {game} {status} />
    {#await later then { Business }}<Business
        {game}
        {status}
        isHushed={phase === 'playback'}
      />{/await}
    {#if countdown}<p class="pill countdown" role="status">{countdown}</p>{/if}
    {#if phase === 'orders' && view.bureau && view.forces.cities.length > 0 && capitalOf(view.forces) === undefined}
      <p class="pill countdown">Blackout: news is slow until you have a capital</p>
    {/if}
    {#if phase === 'orders'}
      <Bulletin
        {desk}
        {picture}
        seats={status.seats}
        onShow={(item: DispatchItem) => show(() => desk.attendTo(item))}
        onNotice={attend}
        onWatchAgain={() => screening.watch()}
      />
    {/if}
  {/snippet}

  {#snippet dock()}
    {#if phase === 'playback'}
      <PlaybackBar {screening} />
    {:else if view.outcome}
      {#await later then { GameOver }}<GameOver
          {game}
          {picture}
          history={truth}
          outcome={view.outcome}
          {status}
        />{/await}
    {:else}
      <div class="instruments">
        <div class={['minimap', { aside: desk.focus }]}>
          <Minimap scene={known} look={look()} {director} />
        </div>
        <Clock {game} {status} />
      </div>
      <Orders
        {status}
        chat={game.chat}
        {desk}
        onNextUnit={() => show(() => desk.selectNext())}
        onUndo={undo}
        onSay={(text: string) => game.tell('say', view.seat, null, text)}
      />
    {/if}
  {/snippet}
</Stage>

{#if sheet === 'menu'}
  <Menu
    {game}
    {status}
    {desk}
    onWatchAgain={picture.lastTurn && isOwnView ? () => screening.watch() : undefined}
    onclose={() => (sheet = undefined)}
  />
{:else if sheet === 'list'}
  <ListView
    {desk}
    seats={status.seats}
    events={screening.events}
    onclose={(chosen: Focus | undefined) => void leaveList(chosen)}
  />
{:else if sheet === 'diplomacy' && hasCouriers(desk.situation.view)}
  {#await later then { DiplomacySheet }}<DiplomacySheet
      {desk}
      view={desk.situation.view}
      seats={status.seats}
      onclose={() => (sheet = undefined)}
    />{/await}
{:else if sheet === 'chat'}
  {#await later then { ChatSheet }}<ChatSheet
      {game}
      {status}
      seat={view.seat}
      onclose={() => (sheet = undefined)}
    />{/await}
{/if}

<style>
  .countdown {
    justify-self: start;
    padding: 5px 12px;
    font-size: 0.86rem;
    white-space: normal;
    box-shadow: 0 1px 3px #1a140c80;
  }
  .instruments {
    display: flex;
    flex: none;
    align-items: end;
    justify-content: end;
    pointer-events: none !important;
  }
  .instruments > :global(*) {
    pointer-events: auto;
  }
  .minimap {
    position: fixed;
    bottom: max(10px, env(safe-area-inset-bottom));
    left: max(10px, env(safe-area-inset-left));
    width: clamp(104px, 22vmin, 200px);
  }
  @media (max-width: 560px) {
    .minimap {
      position: static;
      margin: 0 auto 4px 0;
    }
    .aside {
      display: none;
    }
  }
</style>
