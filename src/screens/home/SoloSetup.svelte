<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#core/bot/levels.ts';
  import { range } from '#core/pick.ts';
  import { MAX_SEATS, type MapSize } from '#core/rules/ruleset.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import { createGame } from '../../client/games.ts';
  import Page from '../parts/Page.svelte';
  import Select from '../parts/Select.svelte';
  import SizeField from '../parts/SizeField.svelte';
  import { profile } from '../profile.svelte.ts';
  import { router } from '../route.svelte.ts';

  let rivals = $state(2);
  let level: BotLevel = $state('normal');
  let chosenSize: MapSize | null = $state(null);
  let busy = $state(false);
  const size = $derived.by(() =>
    chosenSize && rivals < STANDARD_RULES.sizes[chosenSize].maxSeats ? chosenSize : null,
  );

  async function start(): Promise<void> {
    busy = true;
    const bots = range(rivals).map(() => level);
    const game = { name: profile.name, online: false, bots, size };
    const gameId = await createGame(game).finally(() => (busy = false));
    router.replace({ screen: 'game', gameId });
  }
</script>

<Page title="Solo game">
  <div class="card stack">
    <div class="row">
      <Select label="Rivals" options={range(MAX_SEATS).slice(1)} bind:value={rivals} />
      <Select label="Skill" options={BOT_LEVELS} bind:value={level} />
    </div>
    <SizeField seats={rivals + 1} bind:size={() => size, (size) => (chosenSize = size)} />
    <button class="primary" disabled={busy} onclick={start}>Start game</button>
    <button class="quiet" onclick={() => router.go({ screen: 'home' })}>Back</button>
  </div>
</Page>
