<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#core/bot/levels.ts';
  import { range } from '#core/pick.ts';
  import { MAX_SEATS } from '#core/rules/ruleset.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import { createGame } from '../../client/games.ts';
  import { DEFAULT_SETTINGS, type Settings } from '../../client/types.ts';
  import Page from '../parts/Page.svelte';
  import Select from '../parts/Select.svelte';
  import SettingsFields from '../parts/SettingsFields.svelte';
  import { profile } from '../profile.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { HANDICAP_WORDS, HANDICAPS } from '../words/setup.ts';

  let rivals = $state(2);
  let level: BotLevel = $state('normal');
  let handicap = $state(0);
  let chosen: Settings = $state.raw(DEFAULT_SETTINGS);
  let busy = $state(false);
  const fits = $derived(chosen.size && rivals < STANDARD_RULES.sizes[chosen.size].maxSeats);
  const settings = $derived(fits ? chosen : { ...chosen, size: null });

  async function start(): Promise<void> {
    busy = true;
    const bots = range(rivals).map(() => level);
    const game = { name: profile.name, online: false, handicap, bots, settings };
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
    <SettingsFields
      {settings}
      seats={rivals + 1}
      onchange={(settings: Settings) => (chosen = settings)}
    >
      <Select
        label="Your handicap"
        options={HANDICAPS}
        words={HANDICAP_WORDS}
        bind:value={handicap}
      />
      <button
        aria-pressed={settings.together}
        onclick={() => (chosen = { ...settings, together: !settings.together })}
      >
        The bots play as one team
      </button>
    </SettingsFields>
    <button class="primary" disabled={busy} onclick={start}>Start game</button>
    <button class="quiet" onclick={() => router.go({ screen: 'home' })}>Back</button>
  </div>
</Page>
