<script lang="ts">
  import { onMount } from 'svelte';
  import { acceptInvite, readInvite } from '../../client/games.ts';
  import Message from '../parts/Message.svelte';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { TRUST } from '../words/trust.ts';

  const { invite, seat }: { invite: string; seat: number | undefined } = $props();

  /** Null if the invite is broken; undefined until that is known. */
  let gameId: string | null | undefined = $state();
  let busy = $state(false);

  onMount(async () => {
    const found = await readInvite(invite);
    if (found?.joined)
      router.replace({ screen: 'game', gameId: found.gameId, seat, purpose: { isInvited: true } });
    else gameId = found?.gameId ?? null;
  });

  async function join(event: SubmitEvent, gameId: string): Promise<void> {
    event.preventDefault();
    busy = true;
    await acceptInvite(invite, preferences.name.current).finally(() => (busy = false));
    router.replace({ screen: 'game', gameId, seat });
  }
</script>

{#if gameId === null}
  <Message
    title="This invite is not whole"
    text="Part of the link is missing or changed. Ask for it again, and open all of it."
  />
{:else if gameId}
  {const id = $derived(gameId)}
  <Page
    title="Every Last City"
    tagline={seat === undefined
      ? 'A friend has invited you to a game.'
      : 'Bring your seat to this device.'}
  >
    <form class="card stack" onsubmit={(event) => join(event, id)}>
      {#if seat === undefined}<NameField />{/if}
      <button class="primary" disabled={busy}>Join</button>
      <p class="note">
        Take cities, build an army, and outguess your friends. Everyone moves at once.
      </p>
      <p class="note">{TRUST.live}</p>
    </form>
  </Page>
{/if}
