<script lang="ts">
  import { isInPlay, openVerdict } from '#core/view/sides.ts';
  import { isSharedDevice, type Remark, type Status } from '../../client/types.ts';
  import { router } from '../route.svelte.ts';
  import { passIn, WATCH_REQUEST } from '../watch/offers.ts';
  import CommitBar from './CommitBar.svelte';
  import type { Desk } from './desk.svelte.ts';
  import Hint from './Hint.svelte';
  import Selection from './Selection.svelte';
  import VerdictCard from './VerdictCard.svelte';

  interface Props {
    status: Status;
    chat: readonly Remark[];
    desk: Desk;
    onNextUnit: () => void;
    onUndo: () => void;
    onSay: (text: string) => void;
  }

  const { status, chat, desk, onNextUnit, onUndo, onSay }: Props = $props();
  const { view } = $derived(desk.situation);
  const { seats } = $derived(status);
  const verdict = $derived(openVerdict(view));
  const isShared = $derived(isSharedDevice(seats));
  const offer = $derived(chat.findLast((line) => passIn(line, view.seat)));
  const hasAsked = $derived(
    chat.some(({ seat, text }) => seat === view.seat && text === WATCH_REQUEST),
  );
  const plays = $derived(isInPlay(view, view.seat));
</script>

{#if plays && !seats[view.seat].ready}
  <Hint {desk} reader={isShared ? seats[view.seat].name : ''} />
{/if}
{#if desk.focus}
  <Selection {desk} focus={desk.focus} {seats} />
{:else if verdict}
  <VerdictCard {desk} {verdict} {seats} />
{/if}
{#if plays}
  <CommitBar {status} {desk} {isShared} {onNextUnit} {onUndo} />
{:else}
  <p class="card">
    You are out. {status.hosting && status.room
      ? 'Keep this tab open: the others play through it.'
      : ''}
    The result will show here.
    {#if status.room && !offer}Anyone still playing can send you a link to watch them.{/if}
  </p>
  {#if offer}
    {const pass = $derived(passIn(offer, view.seat) ?? '')}
    <button onclick={() => router.go({ screen: 'watch', pass })}>
      <span class="clip">Watch <bdi>{seats[offer.seat].name}</bdi></span>
    </button>
  {:else if status.room}
    <button disabled={hasAsked} onclick={() => onSay(WATCH_REQUEST)}>
      {hasAsked ? 'You have asked to watch' : 'Ask to watch'}
    </button>
  {/if}
{/if}
