<script lang="ts">
  import type { Hex } from '#core/grid.ts';
  import type { Picture, Status } from '../../client/types.ts';
  import { newsOf } from '../words/news.ts';
  import { count } from '../words/status.ts';

  interface Props {
    status: Status;
    picture: Picture;
    onShow: (hex: Hex) => void;
  }

  const { status, picture, onShow }: Props = $props();

  const MOST_ITEMS = 4;
  const news = $derived(newsOf(picture, status.seats).slice(0, MOST_ITEMS));
  const { countdown, seat } = $derived(picture.view);
</script>

<ul aria-label="News" aria-live="polite">
  {#if countdown}
    {const turns = $derived(count(countdown.reckoningsLeft, 'more turn'))}
    <li class="countdown">
      {#if countdown.seat === seat}
        Hold your cities for {turns} to win
      {:else}
        <bdi>{status.seats[countdown.seat].name}</bdi> wins in {turns}, unless they lose cities
      {/if}
    </li>
  {/if}
  {#each news as { text, bad, hex }, index (index)}
    <li class={{ bad }}>
      {#if hex === undefined}{text}{:else}<button onclick={() => onShow(hex)}>{text}</button>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  li {
    padding: 4px 10px;
    border-left: 4px solid var(--good);
    border-radius: 6px;
    background: var(--cream);
    font-size: 0.88rem;
    box-shadow: var(--shadow);
  }
  .bad {
    border-color: var(--accent);
  }
  .countdown {
    border-color: var(--ink);
    background: var(--gold);
    font-weight: 700;
  }
  button {
    min-height: 0;
    margin: -4px -10px;
    padding: 4px 10px;
    border: 0;
    background: none;
    font-weight: inherit;
    pointer-events: auto;
  }
</style>
