<script lang="ts">
  import { copyText } from '../../client/clipboard.ts';
  import { download } from '../../client/download.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import type { Errand, Status } from '../../client/types.ts';
  import { fragmentOf } from '../route.svelte.ts';
  import { toasts } from '../toasts.svelte.ts';
  import { labelOf } from '../words/files.ts';

  interface Props {
    game: GameClient;
    status: Status;
    what: Errand['what'];
    isUrgent?: boolean;
    onSent?: () => void;
  }

  const { game, status, what, isUrgent = false, onSent }: Props = $props();
  const { name, extension, caption } = $derived(labelOf(game.gameId, status, what));
  const canShare = 'share' in navigator;

  // Made ahead, since a browser allows sharing and copying only in the instant after a tap.
  let file: { bytes: Uint8Array; text: string } | undefined = $state.raw();
  const contents = $derived(
    JSON.stringify([
      what,
      status.errands.map(({ name }) => name),
      status.hasPassphrase,
      game.chat.length,
      status.progress,
      status.petition,
    ]),
  );
  $effect(() => {
    let isWanted = contents !== '';
    file = undefined;
    void game.parcel(what).then((made) => isWanted && (file = made));
    return () => (isWanted = false);
  });

  const home = location.origin + location.pathname;
  const message = $derived(
    what === 'game'
      ? `${caption}\nCopy all of this, and paste it into ${home}\n\n${file?.text ?? ''}\n`
      : `${caption}\n${home}${fragmentOf({ screen: 'import', linked: file?.text })}`,
  );

  async function share(): Promise<void> {
    // Android will not share a file whose extension it does not know.
    const files = [new File([message], `${name}.txt`, { type: 'text/plain' })];
    const asFile = what === 'game' && navigator.canShare({ files });
    try {
      await navigator.share(asFile ? { files } : { text: message });
      onSent?.();
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) throw error;
    }
  }

  function copy({ currentTarget }: { currentTarget: Element }): void {
    const isCopied = copyText(message, currentTarget);
    toasts.show(isCopied ? 'Copied. Paste it into a message.' : 'This browser would not copy it.');
    if (isCopied) onSent?.();
  }

  function save(): void {
    if (file) download(`${name}.${extension}`, file.bytes);
    onSent?.();
  }
</script>

<fieldset class="row" disabled={!file}>
  {#if canShare}<button class={{ primary: isUrgent }} onclick={share}>Share</button>{/if}
  <button class={{ primary: isUrgent && !canShare }} onclick={copy}>Copy</button>
  <button onclick={save}>Download</button>
</fieldset>

<style>
  fieldset {
    position: relative;
  }
  button {
    flex: 1 1 auto;
  }
</style>
