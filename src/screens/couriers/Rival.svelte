<script lang="ts">
  import { sharesMaps } from '#core/couriers/rules.ts';
  import type { CourierView } from '#core/couriers/view/bureau.ts';
  import { notesOpenTo } from '#core/couriers/view/choices.ts';
  import { postingTo } from '#core/couriers/view/network.ts';
  import { isInPlay } from '#core/view/sides.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import Badge from '../parts/Badge.svelte';
  import Icon from '../parts/Icon.svelte';
  import { describeLetter, NOTE_WORDS, OFFER_WORDS, TERMS_WORDS } from '../words/couriers.ts';
  import { count } from '../words/grammar.ts';

  interface Props {
    desk: Desk;
    view: CourierView;
    seats: readonly SeatStatus[];
    seat: number;
  }

  const { desk, view, seats, seat }: Props = $props();
  const { terms, offer, proposal, hearing } = $derived(view.bureau.relations[seat]);
  const { arrives } = $derived(postingTo(view, seat));
  const isTooLate = $derived(arrives > view.turnLimit);
  const written = $derived(view.forces.letters?.find(({ to }) => to === seat)?.note);
  const envelopes = $derived(view.bureau.envelopes.filter(({ to }) => to === seat));
</script>

<section class="stack" aria-label={seats[seat].name}>
  <div class="row">
    <Badge {seat} size={28} />
    <h3 class="grow clip">
      <bdi>{seats[seat].name}</bdi>
      <span class="note">{count(view.standings[seat].cities, 'city', 'cities')}</span>
    </h3>
    <b class={terms}>{TERMS_WORDS[terms]}</b>
  </div>
  {#if sharesMaps(terms)}
    <p class="note">
      {hearing
        ? 'What they see is coming in.'
        : 'Nothing is coming in from them: it is on its way, or the line is cut.'}
    </p>
  {/if}
  {#each envelopes as envelope, index (index)}
    <p class="row">
      <Icon name="envelope" size={20} />Your {describeLetter(envelope, seats)} arrives on turn {envelope.arrives}.
    </p>
  {/each}
  {#if proposal?.isOpen && envelopes.length === 0}
    <p>They have your offer of {OFFER_WORDS[proposal.terms]}. No answer has come yet.</p>
  {/if}
  {#if offer}<p>
      <b>They offer {OFFER_WORDS[offer.terms]}.</b> Answer by turn {offer.lastTurn}, or it is
      refused for you.
    </p>{/if}
  {#if isInPlay(view, view.seat)}
    <div class="notes">
      {#each notesOpenTo(view, seat) as note (note)}
        <button
          disabled={isTooLate && note !== 'war'}
          aria-pressed={written === note}
          onclick={() =>
            desk.give({ kind: 'envelope', to: seat, note: written === note ? null : note })}
        >
          {NOTE_WORDS[note]}
        </button>
      {/each}
    </div>
    <p class="note" role="status">
      {#if isTooLate}
        No envelope would arrive before the game ends.
      {:else if written === 'war'}
        You can attack this turn. They will know on turn {arrives}.
      {:else if written}
        It will arrive on turn {arrives}{written === 'accept' || written === 'decline'
          ? ''
          : ', and their answer has as far to come back'}. Tap again to take it back.
      {:else}
        An envelope sent now arrives on turn {arrives}.
      {/if}
    </p>
  {/if}
</section>

<style>
  section {
    gap: 6px;
    padding-bottom: 12px;
    border-bottom: 1px solid var(--rule);
  }
  h3 .note {
    font-family: system-ui, sans-serif;
    font-weight: 400;
  }
  .row b {
    padding: 2px 10px;
    border-radius: 99px;
    background: #22693a;
    color: var(--cream);
    font-size: 0.85rem;
    white-space: nowrap;
  }
  .row .war {
    background: #a82716;
  }
  .notes {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  button {
    flex: 1 1 auto;
    padding: 0 8px;
    font-size: 0.9rem;
  }
</style>
