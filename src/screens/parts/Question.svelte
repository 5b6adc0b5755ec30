<script lang="ts">
  import { questions } from '../question.svelte.ts';
  import Sheet from './Sheet.svelte';

  let sheet: { close(): void } | undefined = $state();
  let agreed = false;

  function onclose(): void {
    questions.open?.answer(agreed);
    agreed = false;
  }

  function agree(): void {
    agreed = true;
    sheet?.close();
  }
</script>

<svelte:window onhashchange={() => sheet?.close()} />

{#if questions.open}
  <Sheet title={questions.open.title} {onclose} bind:this={sheet}>
    <p>{questions.open.text}</p>
    <div class="row">
      <button class="grow" onclick={() => sheet?.close()}>Cancel</button>
      <button class="grow primary" onclick={agree}>{questions.open.yes}</button>
    </div>
  </Sheet>
{/if}
