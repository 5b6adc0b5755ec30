<script lang="ts">
  import { deleteGame, listGames } from '../../client/games.ts';
  import { isSharedDevice, type GameSummary } from '../../client/types.ts';
  import { fragmentOf } from '../route.svelte.ts';
  import { listOf } from '../words/status.ts';

  let games: readonly GameSummary[] = $state.raw([]);
  const refresh = async (): Promise<void> => {
    games = await listGames();
  };
  void refresh();

  function describe({ online, players, progress }: GameSummary): string {
    const isShared = isSharedDevice(players);
    const mode = online ? 'Online' : isShared ? 'Hot seat' : 'Solo';
    if (!progress || progress.over) return `${mode}, ${progress ? 'finished' : 'in the lobby'}`;
    const awaited = progress.awaited.map((seat) => players[seat]);
    const isYours = !isShared && awaited.some(({ here }) => here);
    const waiting = isYours ? 'your orders' : listOf(awaited.map(({ name }) => name));
    return `${mode}, turn ${progress.turn}${waiting ? `, waiting for ${waiting}` : ''}`;
  }

  async function remove({ gameId, online, progress }: GameSummary): Promise<void> {
    const others =
      online && !progress?.over ? ' The others will not be able to go on without you.' : '';
    if (!confirm(`Delete this game for good?${others}`)) return;
    await deleteGame(gameId);
    await refresh();
  }
</script>

{#if games.length > 0}
  <section class="card">
    <h2>Your games</h2>
    <ul>
      {#each games as game (game.gameId)}
        {const names = $derived(game.players.map(({ name }) => name).join(', '))}
        <li class="row">
          <a class="grow" href={fragmentOf({ screen: 'game', gameId: game.gameId })}>
            <strong class="clip">{names}</strong>
            <span class="note">{describe(game)}</span>
          </a>
          <button class="quiet note" aria-label="Delete {names}" onclick={() => remove(game)}>
            Delete
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  li + li {
    border-top: 1px solid var(--rule);
  }
  a {
    display: grid;
    padding: 8px 0;
    color: inherit;
    text-decoration: none;
  }
</style>
