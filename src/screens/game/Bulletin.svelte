<script lang="ts">
  import { DISPATCH_LENGTH, type DispatchItem } from '#core/view/dispatch.ts';
  import type { Picture, SeatStatus } from '../../client/types.ts';
  import { namesOf, seatsOn } from '../words/game.ts';
  import { describeItem, tidingsOf } from '../words/news.ts';
  import { count } from '../words/status.ts';
  import type { Desk } from './desk.svelte.ts';

  interface Props {
    desk: Desk;
    picture: Picture;
    seats: readonly SeatStatus[];
    onShow: (item: DispatchItem) => void;
  }

  const { desk, picture, seats, onShow }: Props = $props();
  const { view } = $derived(picture);

  const countdown = $derived.by(() => {
    if (!view.countdown) return undefined;
    const { names, plural } = namesOf(view, seats, seatsOn(view, view.countdown.side));
    const turns = count(view.countdown.reckoningsLeft, 'more turn');
    return `${names} ${plural ? 'win' : 'wins'} by holding on for ${turns}`;
  });
</script>

{#if countdown}<p class="countdown" role="status">{countdown}</p>{/if}
<ul aria-label="Dispatch">
  {#each desk.dispatch.slice(0, DISPATCH_LENGTH) as item (item)}
    <li>
      <button class={item.kind} onclick={() => onShow(item)}>
        {describeItem(desk.situation, item)}
      </button>
    </li>
  {/each}
  {#each tidingsOf(picture, seats) as text (text)}
    <li><p>{text}</p></li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    gap: 5px;
    justify-self: start;
    max-width: 100%;
    padding-bottom: 4px;
    overflow-x: auto;
    scrollbar-width: none;
    pointer-events: auto;
  }
  button,
  p {
    display: flex;
    align-items: center;
    min-height: 36px;
    padding: 0 10px;
    border: 0;
    border-left: 4px solid var(--rule);
    border-radius: 6px;
    background: var(--cream);
    font-size: 0.88rem;
    font-weight: 400;
    box-shadow: 0 1px 3px #2c241966;
  }
  li {
    white-space: nowrap;
  }
  .cityLost,
  .airRaid,
  .contact {
    border-color: var(--accent);
  }
  .cityTaken {
    border-color: var(--good);
  }
  .idle,
  .taskFailed {
    border-color: #d9a400;
  }
  .countdown {
    justify-self: start;
    border-color: var(--ink);
    background: var(--gold);
    font-weight: 700;
  }
</style>
