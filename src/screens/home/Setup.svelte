<script lang="ts">
  import { untrack } from 'svelte';
  import { BOT_LEVELS, type BotLevel } from '#core/bot/levels.ts';
  import { range } from '#core/pick.ts';
  import { MAX_SEATS } from '#core/rules/ruleset.ts';
  import { STANDARD_RULES } from '#core/rules/standard.ts';
  import { createGame } from '../../client/games.ts';
  import { DEFAULT_SETTINGS, MAX_NAME_LENGTH, type Settings } from '../../client/types.ts';
  import FileTerms from '../files/FileTerms.svelte';
  import IconButton from '../parts/IconButton.svelte';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import Select from '../parts/Select.svelte';
  import SettingsFields from '../parts/SettingsFields.svelte';
  import { preferences, Remembered } from '../preferences.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { describeFileMode } from '../words/files.ts';
  import { HANDICAP_WORDS, HANDICAPS } from '../words/setup.ts';

  const { kind }: { kind: keyof typeof TITLES } = $props();
  const TITLES = { solo: 'Solo game', 'hot-seat': 'Hot seat', 'by-file': 'Play by file' };
  const hasCompany = $derived(kind !== 'solo');

  interface Form {
    /** The other people, as typed. */
    companions: string[];
    bots: number;
    level: BotLevel;
    handicap: number;
    settings: Settings;
  }

  const usual = { level: 'easy', handicap: 0, settings: DEFAULT_SETTINGS } as const;
  const last = untrack(() => {
    const players = hasCompany ? { companions: [''], bots: 0 } : { companions: [], bots: 2 };
    return new Remembered<Form>(kind, { ...usual, ...players });
  });
  const form = $state(last.current);
  $effect(() => void (last.current = $state.snapshot(form)));

  const { companions, settings: chosen } = $derived(form);
  const botCounts = $derived(range(MAX_SEATS - companions.length).slice(hasCompany ? 0 : 1));
  const botCount = $derived(Math.min(form.bots, Math.max(...botCounts)));
  const seats = $derived(1 + companions.length + botCount);
  let busy = $state(false);
  let [rotates, hours] = $state<[boolean, number | null]>([false, 24]);
  const byFile = $derived({ kind: 'file', closer: 0, rotates, hours } as const);
  const fits = $derived(chosen.size && seats <= STANDARD_RULES.sizes[chosen.size].maxSeats);
  const settings = $derived({
    ...chosen,
    size: fits ? chosen.size : null,
    together: chosen.together && botCount > 0,
  });

  async function start(): Promise<void> {
    busy = true;
    const bots = range(botCount).map(() => form.level);
    const { handicap } = form;
    const names = companions.map((name, index) => name.trim() || `Player ${index + 2}`);
    const game = {
      name: preferences.name.current,
      mode: kind === 'by-file' ? byFile : { kind: 'local' as const },
      handicap,
      companions: names,
      bots,
      settings,
    };
    const gameId = await createGame(game).finally(() => (busy = false));
    router.replace({ screen: 'game', gameId });
  }
</script>

<Page title={TITLES[kind]}>
  <div class="card stack">
    {#if hasCompany}
      <NameField />
      {#each companions.keys() as index (index)}
        <div class="row player">
          <label class="grow">
            Player {index + 2}
            <input
              bind:value={companions[index]}
              maxlength={MAX_NAME_LENGTH}
              placeholder="Player {index + 2}"
              dir="auto"
            />
          </label>
          {#if companions.length > 1}
            <IconButton
              icon="close"
              label="Remove player {index + 2}"
              onclick={() => companions.splice(index, 1)}
            />
          {/if}
        </div>
      {/each}
      <button disabled={companions.length + 1 === MAX_SEATS} onclick={() => companions.push('')}>
        Add a player
      </button>
    {/if}
    <div class="row">
      <Select
        label={hasCompany ? 'Bots' : 'Rivals'}
        options={botCounts}
        bind:value={() => botCount, (count) => (form.bots = count)}
      />
      <Select label="Skill" options={BOT_LEVELS} bind:value={form.level} />
    </div>
    {#if kind === 'by-file'}
      <FileTerms bind:rotates bind:hours />
      <p class="note">{describeFileMode(byFile)}</p>
    {/if}
    <SettingsFields
      {settings}
      {seats}
      onchange={(settings: Settings) => (form.settings = settings)}
    >
      <Select
        label="Your handicap"
        options={HANDICAPS}
        words={HANDICAP_WORDS}
        bind:value={form.handicap}
      />
      <button
        aria-pressed={settings.together}
        disabled={botCount === 0}
        onclick={() => (form.settings = { ...settings, together: !settings.together })}
      >
        {hasCompany ? 'Together against the bots' : 'The bots play as one team'}
      </button>
    </SettingsFields>
    <button class="primary" disabled={busy} onclick={start}>Start game</button>
    <button class="quiet" onclick={() => router.go({ screen: 'home' })}>Back</button>
  </div>
</Page>

<style>
  .player {
    align-items: end;
  }
</style>
