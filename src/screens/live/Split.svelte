<script lang="ts">
  import type { GameClient } from '../../client/game.svelte.ts';
  import { questions } from '../question.svelte.ts';

  const { game }: { game: GameClient } = $props();

  async function giveWay(): Promise<void> {
    const text =
      'This device will go on from their history. Yours is kept, and can be exported from History, in the menu.';
    if (!(await questions.ask({ title: 'Join their game?', text, yes: 'Join it' }))) return;
    await game.abandonHistory();
    location.reload();
  }
</script>

<button onclick={() => game.tell('carryOn')}>Carry on with ours</button>
<button onclick={giveWay}>Join their game</button>
