<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import { hasSeatHere, isAwaitedHere, type Status } from '../../client/types.ts';
  import Ask from '../live/Ask.svelte';
  import { describePetition } from '../words/modes.ts';

  const { game, status }: { game: GameClient; status: Status } = $props();
  const { petition, seats } = $derived(status);
</script>

{#if petition && petition.standing !== 'refused' && hasSeatHere(seats)}
  {const { decree, by, awaited } = $derived(petition)}
  {const isAsked = $derived(isAwaitedHere(seats, awaited))}
  <Ask text={describePetition(petition, status)}>
    <button onclick={() => game.tell('answerPetition', decree, false)}>
      {by !== null && seats[by].here ? 'Withdraw' : 'Refuse'}
    </button>
    {#if isAsked}<button onclick={() => game.tell('answerPetition', decree, true)}>
        Agree
      </button>{/if}
  </Ask>
{/if}
