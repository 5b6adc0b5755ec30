<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import Business from '../live/Business.svelte';
  import Clock from '../live/Clock.svelte';
  import Badge from '../parts/Badge.svelte';
  import Page from '../parts/Page.svelte';
  import { questions } from '../question.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { isolated } from '../words/grammar.ts';
  import { awaitedNames, describeConnection } from '../words/status.ts';
  import TroubleCard from './TroubleCard.svelte';

  interface Props {
    game: GameClient;
    status: Status;
    handOff: NonNullable<Status['handOff']>;
  }

  const { game, status, handOff }: Props = $props();
  const { seat, hasPin } = $derived(handOff);
  const awaited = $derived(awaitedNames(status));
  let pin = $state('');

  function take(event: SubmitEvent, seat: number): void {
    event.preventDefault();
    game.tell('takeChair', seat, pin);
    pin = '';
  }

  async function clearPin(seat: number): Promise<void> {
    const text = `Anyone can remove a forgotten PIN, and ${isolated(status.seats[seat].name)} will see that it has gone.`;
    if (await questions.ask({ title: 'Remove the PIN?', text, yes: 'Remove it' }))
      game.tell('setPin', seat, null);
  }
</script>

<Page
  title={seat === null ? 'Orders are in' : 'Pass the device'}
  tagline="For turn {status.progress?.turn ?? 1}"
>
  <TroubleCard {game} {status} />
  <Business {game} {status} />
  <div class="card stack">
    {#if seat === null}
      <p role="status">
        {awaited ? `Waiting for ${awaited}.` : 'Closing the turn…'}
      </p>
    {:else}
      {const next = $derived(seat)}
      <form class="stack" onsubmit={(event) => take(event, next)}>
        <h2 class="row">
          <Badge {seat} glyph="infantry" size={56} /><bdi class="clip">
            {status.seats[seat].name}
          </bdi>
        </h2>
        <p class="note">
          {#if !status.progress?.awaited.includes(seat) && !status.seats[seat].standIn}You are out
            of the game. Watch how it happened.{/if} Everyone else, look away.
        </p>
        {#if hasPin}
          <label>
            PIN <input type="password" inputmode="numeric" autocomplete="off" bind:value={pin} />
          </label>
        {/if}
        <button class="primary">
          <span class="clip">I am <bdi>{status.seats[seat].name}</bdi></span>
        </button>
      </form>
      {#if hasPin}<button class="quiet" onclick={() => clearPin(next)}>
          Forgot the PIN
        </button>{:else if status.progress?.turn === 1}<p class="note">
          During your go, the menu can set a PIN for this screen.
        </p>{/if}
    {/if}
    <Clock {game} {status} />
    <p class="note" role="status" aria-label="Connection">{describeConnection(status)}</p>
    <button class="quiet" onclick={() => router.go({ screen: 'home' })}>Home</button>
  </div>
</Page>

<style>
  h2 {
    font-size: 2rem;
    line-height: 1.3;
  }
</style>
