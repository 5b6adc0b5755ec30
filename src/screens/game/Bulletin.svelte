<script lang="ts">
  import { DISPATCH_LENGTH, type DispatchItem } from '#core/view/dispatch.ts';
  import type { Picture, SeatStatus } from '../../client/types.ts';
  import { noticesOf, type Notice } from '../couriers/notices.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import Icon from '../parts/Icon.svelte';
  import { describeItem, tidingsOf } from '../words/news.ts';

  interface Props {
    desk: Desk;
    picture: Picture;
    seats: readonly SeatStatus[];
    onShow: (item: DispatchItem) => void;
    onNotice: (notice: Notice) => void;
    onWatchAgain: () => void;
  }

  const { desk, picture, seats, onShow, onNotice, onWatchAgain }: Props = $props();
  const tidings = $derived(tidingsOf(picture, seats).join('. '));
  const notices = $derived(noticesOf(desk.situation, seats));
  /** However much the couriers bring, the most urgent matters in the field keep a place. */
  const items = $derived(desk.dispatch.slice(0, Math.max(2, DISPATCH_LENGTH - notices.length)));
</script>

{#snippet card(item: DispatchItem)}
  <li>
    <button class={['item', item.kind]} onclick={() => onShow(item)}>
      {describeItem(desk.situation, item)}
    </button>
  </li>
{/snippet}

<ul aria-label="Dispatch" class={{ aside: desk.focus && !desk.focus.done }}>
  {#if picture.lastTurn}
    <li>
      <button class="again" onclick={onWatchAgain}>
        <Icon name="again" size={20} /><span>Watch again <small>{tidings}</small></span>
      </button>
    </li>
  {/if}
  {#each items.filter(({ kind }) => kind === 'cityLost') as item, index (index)}{@render card(
      item,
    )}{/each}
  {#each notices as notice (notice.text)}
    <li>
      <button class={['item', notice.tone]} onclick={() => onNotice(notice)}>{notice.text}</button>
    </li>
  {/each}
  {#each items.filter(({ kind }) => kind !== 'cityLost') as item, index (index)}{@render card(
      item,
    )}{/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 5px;
    justify-items: start;
  }
  button {
    position: relative;
    width: max-content;
    max-width: 19rem;
    padding: 0 11px;
    border: 0;
    background: var(--card);
    font-size: 0.86rem;
    font-weight: 500;
    line-height: 1.2;
    text-align: left;
    box-shadow: 0 1px 3px #1a140c80;
    pointer-events: auto;
  }
  small {
    display: block;
    color: var(--faint);
    font-size: 0.9em;
  }
  .item {
    border-left: 5px solid #d6492c;
  }
  .good,
  .cityTaken {
    border-color: #3f9a58;
  }
  .plain,
  .idle,
  .crowded,
  .taskFailed {
    border-color: #e0ac00;
  }
  /* On a phone it is one row that slides, and gives way once something is selected. */
  @media (max-width: 720px), (max-height: 500px) {
    ul {
      display: flex;
      justify-self: start;
      max-width: calc(100% + 16px);
      margin: -4px -8px;
      padding: 4px 8px;
      overflow-x: auto;
      scrollbar-width: none;
      pointer-events: auto;
    }
    button {
      max-width: 9.6rem;
      height: 100%;
      font-size: 0.8rem;
    }
    .again {
      max-width: 15rem;
    }
    .aside {
      display: none;
    }
  }
</style>
