<script lang="ts">
  import { createGame } from '../../client/games.ts';
  import { DEFAULT_SETTINGS } from '../../client/types.ts';
  import Icon from '../parts/Icon.svelte';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import UpdateOffer from '../parts/UpdateOffer.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { router } from '../route.svelte.ts';
  import GameList from './GameList.svelte';
  import OfflineNote from './OfflineNote.svelte';

  let busy = $state(false);

  async function playOnline(): Promise<void> {
    busy = true;
    const game = {
      name: preferences.name.current,
      mode: 'lobby' as const,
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
    <div class="row">
      <button class="grow" onclick={() => router.go({ screen: 'by-file' })}>Play by file</button>
      <button class="grow" onclick={() => router.go({ screen: 'import' })}>Import</button>
    </div>
    <p class="note">Two to eight players, in the browser. No account: just send a link.</p>
    <div class="row links">
      <button class="quiet" onclick={() => router.go({ screen: 'code' })}>Join with a code</button>
      <button class="quiet" onclick={() => router.go({ screen: 'rules' })}>
        <Icon name="book" size={20} />How to play
      </button>
    </div>
  </div>
  <UpdateOffer />
  <GameList />
  <OfflineNote />
</Page>

<style>
  .grow {
    flex-basis: 0;
  }
  .links {
    gap: 0;
    justify-content: space-around;
  }
  .links button {
    padding: 0 6px;
  }
</style>
