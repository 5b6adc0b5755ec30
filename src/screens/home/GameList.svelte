<script lang="ts">
  import { deleteGame, listGames } from '../../client/games.ts';
  import type { GameSummary } from '../../client/types.ts';
  import { fragmentOf } from '../route.svelte.ts';

  let games: readonly GameSummary[] = $state.raw([]);
  const refresh = async (): Promise<void> => {
    games = await listGames();
  };
  void refresh();

  function progress({ online, turn, over }: GameSummary): string {
    const stage = over ? 'finished' : turn === null ? 'in the lobby' : `turn ${turn}`;
    return `${online ? 'Online' : 'Solo'}, ${stage}`;
  }

  async function remove({ gameId, online, over }: GameSummary): Promise<void> {
    const others = online && !over ? ' The others will not be able to go on without you.' : '';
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
        {const names = $derived(game.names.join(', '))}
        <li class="row">
          <a class="grow" href={fragmentOf({ screen: 'game', gameId: game.gameId })}>
            <strong class="clip">{names}</strong>
            <span class="note">{progress(game)}</span>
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
