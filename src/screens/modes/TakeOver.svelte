<script lang="ts">
  import { onMount } from 'svelte';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Status } from '../../client/types.ts';
  import { questions } from '../question.svelte.ts';
  import { listOf } from '../words/grammar.ts';

  interface Props {
    game: GameClient;
    status: Status;
    /** The player has just imported the game, so as to play it here. */
    isWanted?: boolean;
    onDone?: () => void;
  }

  const { game, status, isWanted = false, onDone }: Props = $props();
  const others = $derived(status.seats.filter(({ kind, here }) => kind === 'human' && !here));
  /** Its seats were all on one device, so this is only a saved game being opened on another. */
  const wasLocal = $derived(status.progress?.mode.kind === 'local');

  async function takeOver(): Promise<void> {
    const text = `This device will hold the seats of ${listOf(others.map(({ name }) => name))}, and can show their maps. Do this only if they are with you, or have said that you may. The game’s history will say so for good, and their own copies will ask them before following.`;
    const isSolo = wasLocal && others.length === 1;
    const question = { title: 'Take over every seat?', text, yes: 'Take them over' };
    if (!isSolo && !(await questions.ask(question))) return;
    game.tell('enactAlone', { kind: 'recover' });
    onDone?.();
  }

  onMount(() => {
    if (isWanted && wasLocal && (others.length === 1 || !status.hasPlayed)) void takeOver();
  });
</script>

<button class={isWanted ? 'primary' : 'quiet'} onclick={takeOver}>
  {wasLocal ? 'Play on this device instead' : 'Play hot seat here, without their devices'}
</button>
