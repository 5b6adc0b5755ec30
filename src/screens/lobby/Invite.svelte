<script lang="ts">
  import type { Snippet } from 'svelte';
  import { renderSVG } from 'uqr';
  import { fragmentOf } from '../route.svelte.ts';
  import { toasts } from '../toasts.svelte.ts';
  import { addressToShare, audienceOf, type Audience } from './audience.ts';

  interface Props {
    invite: string;
    shareUrl: string | null;
    /** Given for a link that brings one seat to another device. */
    seat?: number | null;
    children?: Snippet;
  }

  const { invite, shareUrl, seat = null, children }: Props = $props();

  const AUDIENCES: Record<Audience, string> = {
    thisComputer:
      'Only browsers on this computer can open this link: the server has no network address.',
    thisNetwork: 'Anyone on the same Wi-Fi or local network can open this link.',
    anyone: 'Anyone on the internet who has this link can open it.',
  };

  const link = $derived(
    addressToShare(location.href, shareUrl) +
      fragmentOf({ screen: 'join', invite, seat: seat ?? undefined }),
  );
  const qrCode = $derived(renderSVG(link, { border: 2 }));
  let field: HTMLInputElement;

  function copy(): void {
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- A plain-HTTP page has no other way.
    toasts.show(document.execCommand('copy') ? 'Link copied' : 'Copy the selected link by hand');
  }
</script>

<section class="card stack">
  <div class="row">
    <label class="grow">
      {seat === null ? 'Invite link' : 'Link for your other device'}
      <input readonly value={link} bind:this={field} onfocus={() => field.select()} />
    </label>
    <button onclick={copy}>Copy</button>
  </div>
  <div class="row code">
    <img src="data:image/svg+xml,{encodeURIComponent(qrCode)}" alt="QR code of the invite" />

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
