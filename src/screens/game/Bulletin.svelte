<script lang="ts">
  import { lowest } from '#core/pick.ts';
  import { DISPATCH_LENGTH, type DispatchItem } from '#core/view/dispatch.ts';
  import { seatsOn, sidesOf } from '#core/view/sides.ts';
  import type { Picture, SeatStatus } from '../../client/types.ts';
  import { namesOf } from '../words/game.ts';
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

  /** The turn limit is announced this many turns ahead. */
  const WARNING_TURNS = 3;

  const countdown = $derived.by(() => {
    const turnsLeft = view.turnLimit - view.turn + 1;
    const side = view.countdown?.side ?? lowest(sidesOf(view), ({ tenure }) => -tenure)?.side ?? 0;
    const { names, plural } = namesOf(view, seats, seatsOn(view, side));
    if (view.countdown) {
      return `${names} ${plural ? 'win' : 'wins'} by holding on for ${count(view.countdown.reckoningsLeft, 'more turn')}`;
    }
    const left = turnsLeft === 1 ? 'Last turn' : `${turnsLeft} turns left`;
    return turnsLeft <= WARNING_TURNS
      ? `${left}. ${names} ${plural ? 'lead' : 'leads'} on Tenure`
      : undefined;
  });
</script>

{#if countdown}<p class="countdown" role="status">{countdown}</p>{/if}
<ul aria-label="Dispatch" class={{ aside: desk.focus }}>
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
    flex-wrap: wrap;
    gap: 4px;
  }
  button {
    pointer-events: auto;
  }
  /* On a phone the map needs the room once something is selected. */
  @media (max-width: 720px) {
    .aside {
      display: none;
    }
  }
  button,
  p {
    display: flex;
    align-items: center;
    min-height: 32px;
    padding: 0 10px;
    border: 0;
    border-left: 4px solid var(--rule);
    border-radius: 6px;
    background: var(--cream);
    font-size: 0.84rem;
    font-weight: 400;
    box-shadow: 0 1px 3px #2c241966;
  }
  .cityLost,
  .besieged,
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
