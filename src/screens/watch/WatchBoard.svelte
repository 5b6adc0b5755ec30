<script lang="ts">
  import { untrack } from 'svelte';
  import { hasMet } from '#core/couriers/view/bureau.ts';
  import { gridOf } from '#core/grid.ts';
  import { latestTurn } from '#core/view/view.ts';
  import { Director } from '../../board/director.svelte.ts';
  import { sceneOf } from '../../board/scene.ts';
  import type { Picture, Showing } from '../../client/types.ts';
  import PlaybackBar from '../game/PlaybackBar.svelte';
  import { Screening } from '../game/screening.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { count, isolated } from '../words/grammar.ts';
  import { describeWinners } from '../words/news.ts';
  import Viewer from './Viewer.svelte';

  interface Props {
    showing: Showing;
    picture: Picture;
    isConnected: boolean;
  }

  const { showing, picture, isConnected }: Props = $props();
  const { view, lastTurn } = $derived(picture);
  const { players, delay } = $derived(showing);

  const director = new Director(untrack(() => gridOf(view)));
  let watched = untrack(() => view.turn);
  const screening = new Screening(director, {
    picture: () => picture,
    players: () => players,
    isOnlooker: true,
    isUnwatched: () => view.turn !== watched,
    onWatched: () => (watched = view.turn),
  });
  const { projector } = screening;
  const shown = $derived(projector.playing && lastTurn ? lastTurn.before : view);
  const behind = $derived(delay > 0 && !view.outcome ? `, ${count(delay, 'turn')} behind` : '');
</script>

<Viewer
  title="Turn {latestTurn(view)}"
  note={isConnected ? `Watching ${isolated(players[view.seat].name)}${behind}` : 'Reconnecting…'}
  scene={projector.scene ?? sceneOf(view)}
  {director}
  home={[...view.forces.cities, ...view.forces.units].map(({ hex }) => hex)}
  {players}
  cities={shown.standings.map(({ cities }, seat) => (hasMet(shown, seat) ? cities : null))}
  leave="Stop watching"
  onLeave={() => router.back()}
>
  {#if projector.playing}
    <PlaybackBar {screening} />
  {:else}
    {#if view.outcome}<p class="card" role="status">
        {describeWinners(view.outcome, players)}
      </p>{/if}
    {#if lastTurn}
      <div class="row">
        <button class="grow" onclick={() => screening.watch()}>Watch last turn</button>
      </div>
    {/if}
  {/if}
</Viewer>
