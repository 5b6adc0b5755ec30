<script lang="ts">
  import { onMount } from 'svelte';
  import { deleteGame, listGames } from '../../client/games.ts';
  import type { GameSummary } from '../../client/types.ts';
  import IconButton from '../parts/IconButton.svelte';
  import { questions } from '../question.svelte.ts';
  import { fragmentOf, router } from '../route.svelte.ts';
  import { isolated } from '../words/grammar.ts';
  import { awaitsOrders, describeGame, nextAwaiting, whenPlayed } from '../words/summary.ts';

  let games: readonly GameSummary[] = $state.raw([]);
  const next = $derived(nextAwaiting(games));

  async function refresh(): Promise<void> {
    games = await listGames();
  }
  onMount(refresh);

  function open(event: MouseEvent, gameId: string): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    router.go({ screen: 'game', gameId });
  }

  async function remove({ gameId, progress }: GameSummary, names: string): Promise<void> {
    const others =
      progress?.mode.kind !== 'local' && !progress?.over
        ? ' You would need the others’ leave to have your seat again.'
        : '';
    const text = `The game of ${names} will be gone from this device for good.${others}`;
    if (!(await questions.ask({ title: 'Delete this game?', text, yes: 'Delete' }))) return;
    await deleteGame(gameId);
    await refresh();
  }
</script>

<!-- Another tab may have played on. -->
<svelte:document onvisibilitychange={refresh} />

{#if games.length > 0}
  <section class="card stack">
    <h2>Your games</h2>
    {#if next}
      {const { gameId } = $derived(next)}
      <button onclick={(event) => open(event, gameId)}>Next game awaiting orders</button>
    {/if}
    <ul>
      {#each games as game (game.gameId)}
        {const { gameId, players, unwatched, unread } = $derived(game)}
        {const names = $derived(players.map(({ name }) => isolated(name)).join(', '))}
        <li class={['row', { awaits: awaitsOrders(game) }]}>
          <a
            class="grow"
            href={fragmentOf({ screen: 'game', gameId })}
            onclick={(event) => open(event, gameId)}
          >
            <span class="row">
              <strong class="clip grow">{names}</strong><small>
                {whenPlayed(game, new Date())}
              </small>
            </span>
            <span class="note">
              {describeGame(game)}
              {#if unwatched}<span class="pill">Result to watch</span>{/if}
              {#if unread > 0}<span class="pill">{unread} unread</span>{/if}
            </span>
          </a>
          <IconButton icon="bin" label="Delete {names}" onclick={() => remove(game, names)} />
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  section {
    gap: 8px;
    padding-bottom: 6px;
  }
  li {
    gap: 0;
    margin-right: -10px;
    color: var(--faint);
  }
  li + li {
    border-top: 1px solid var(--rule);
  }
  li::before {
    content: '';
    width: 9px;
    height: 9px;
    margin-right: 10px;
    border-radius: 50%;
    background: var(--rule);
  }
  .awaits::before {
    background: var(--bad);
  }
  a {
    display: grid;
    padding: 8px 0;
    color: var(--ink);
    text-decoration: none;
    grid-template-columns: minmax(0, 1fr);
  }
  small {
    color: var(--faint);
  }
</style>
