<script lang="ts">
  import { awaitArrivals } from '../../client/arrivals.ts';
  import { inbox } from './inbox.svelte.ts';

  /** How every parcel's text form begins. */
  const OPENING = 'RUxDSVRZ';

  let isOver = $state(false);
  void awaitArrivals((files) => void inbox.take(files));

  /** Files, or text that is meant for the game and not for a field. */
  function receive(event: Event, data: DataTransfer | null): void {
    const text = data?.getData('text/plain') ?? '';
    const files = [...(data?.files ?? [])];
    const isForField = event.target instanceof Element && event.target.matches('input, textarea');
    isOver = false;
    if (files.length === 0 && !text.replace(/[\s>]/g, '').includes(OPENING)) return;
    if (files.length > 0 && isForField && event.type === 'paste') return;
    event.preventDefault();
    void inbox.take(files.length > 0 ? files : [new Blob([text])]);
  }

  function ondragover(event: DragEvent): void {
    event.preventDefault();
    isOver = event.dataTransfer?.types.includes('Files') ?? false;
  }
</script>

<svelte:window
  {ondragover}
  ondragleave={({ relatedTarget }) => (isOver &&= relatedTarget !== null)}
  ondrop={(event: DragEvent) => receive(event, event.dataTransfer)}
  onpaste={(event: ClipboardEvent) => receive(event, event.clipboardData)}
/>

{#if isOver}<p>Drop to import</p>{/if}

<style>
  p {
    position: fixed;
    inset: 12px;
    z-index: 20;
    display: grid;
    place-content: center;
    border: 3px dashed var(--gold);
    border-radius: 16px;
    background: #22303ae0;
    color: var(--cream);
    font: 700 2rem var(--serif);
    pointer-events: none;
  }
</style>
