<script lang="ts">
  import { createGame } from '../../client/games.ts';
  import { DEFAULT_SETTINGS } from '../../client/types.ts';
  import type { Updates } from '../../client/updates.svelte.ts';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import { profile } from '../profile.svelte.ts';
  import { router } from '../route.svelte.ts';
  import GameList from './GameList.svelte';

  const { updates }: { updates: Updates } = $props();
  let busy = $state(false);

  async function playOnline(): Promise<void> {
    busy = true;
    const game = {
      name: profile.name,
      online: true,
      handicap: 0,
      companions: [],
      bots: [],
      settings: DEFAULT_SETTINGS,
    };
    const gameId = await createGame(game).finally(() => (busy = false));
    router.go({ screen: 'game', gameId });
  }
</script>

<Page title="Every Last City" tagline="Everyone gives orders at once. Then the armies march.">
  <div class="card stack">
    <NameField />
    <button class="primary" disabled={busy} onclick={playOnline}>Play online</button>
    <div class="row">
      <button class="grow" onclick={() => router.go({ screen: 'solo' })}>Play solo</button>
      <button class="grow" onclick={() => router.go({ screen: 'hot-seat' })}>Hot seat</button>
    </div>
    <p class="note">Two to eight players, in the browser. No account: just send a link.</p>
    <button class="quiet" onclick={() => router.go({ screen: 'rules' })}>How to play</button>
  </div>
  {#if updates.waiting}
    <div class="card row">
      <p class="grow">A new version is ready.</p>
      <button onclick={() => updates.apply()}>Update</button>
    </div>
  {/if}
  <GameList />
</Page>
