<script lang="ts">
  import type { Snippet } from 'svelte';
  import { renderSVG } from 'uqr';
  import { copyText } from '../../client/clipboard.ts';
  import { fragmentOf, type Route } from '../route.svelte.ts';
  import { toasts } from '../toasts.svelte.ts';
  import { addressToShare, audienceOf, type Audience } from './audience.ts';

  interface Props {
    label?: string;
    route: Route;
    shareUrl: string | null;
    children?: Snippet;
  }

  const { label = 'Invite link', route, shareUrl, children }: Props = $props();

  const AUDIENCES: Record<Audience, string> = {
    thisComputer:
      'Only browsers on this computer can open this link: the server has no network address.',
    thisNetwork: 'Anyone on the same Wi-Fi or local network can open this link.',
    anyone: 'Anyone on the internet who has this link can open it.',
  };

  const link = $derived(addressToShare(location.href, shareUrl) + fragmentOf(route));
  const qrCode = $derived(renderSVG(link, { border: 2 }));
  let field: HTMLInputElement;

  function copy({ currentTarget }: { currentTarget: Element }): void {
    toasts.show(
      copyText(link, currentTarget) ? 'Link copied' : 'Select the link, and copy it by hand',
    );
  }
</script>

<section class="card stack">
  <div class="row">
    <label class="grow">
      {label}
      <input readonly value={link} bind:this={field} onfocus={() => field.select()} />
    </label>
    <button onclick={copy}>Copy</button>
  </div>
  <div class="row code">
    <img src="data:image/svg+xml,{encodeURIComponent(qrCode)}" alt="QR code of the link" />
    <p class="note grow">{AUDIENCES[audienceOf(link)]}</p>
  </div>
  {@render children?.()}
</section>

<style>
  button {
    align-self: end;
  }
  .code {
    gap: 14px;
    min-height: 123px;
  }
  img {
    width: 123px;
    border-radius: 6px;
  }
</style>
