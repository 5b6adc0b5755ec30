<script lang="ts">
  import { BOT_LEVELS, type BotLevel } from '#core/bot/levels.ts';
  import { MAX_SEATS } from '#core/rules/ruleset.ts';
  import type { GameClient } from '../../client/game.svelte.ts';
  import { LoungeClient } from '../../client/lounge.svelte.ts';
  import {
    MAX_NAME_LENGTH,
    PACE_NAMES,
    type LobbyAction,
    type Settings,
    type Status,
  } from '../../client/types.ts';
  import Choice from '../parts/Choice.svelte';
  import NameField from '../parts/NameField.svelte';
  import Page from '../parts/Page.svelte';
  import Select from '../parts/Select.svelte';
  import SettingsFields from '../parts/SettingsFields.svelte';
  import { preferences } from '../preferences.svelte.ts';
  import { router } from '../route.svelte.ts';
  import { REFUSALS } from '../words/notices.ts';
  import { describePace } from '../words/pace.ts';
  import { describeConnection, JOINING } from '../words/status.ts';
  import Chat from './Chat.svelte';
  import Code from './Code.svelte';
  import Invite from './Invite.svelte';
  import Seats from './Seats.svelte';
  import SeatTerms from './SeatTerms.svelte';
  import { TRUST } from '../words/trust.ts';

  interface Props {
    game: GameClient;
    status: Status;
    lobby: NonNullable<Status['lobby']>;
  }

  const { game, status, lobby }: Props = $props();
  const { seats, seat, room } = $derived(status);
  const me = $derived(seat === null ? undefined : seats[seat]);
  const server = $derived(game.server);
  const cutOff = $derived(!status.hosting && status.connection !== 'connected');
  const { together } = $derived(lobby.settings);
  let level: BotLevel = $state('normal');

  const act = (action: LobbyAction): void => game.tell('act', action);
  const configure = (settings: Settings): void => act({ kind: 'configure', settings });
  const sit = (): void => act({ kind: 'sit', name: preferences.name.current });

  let companion = $state('');
  function addCompanion(event: SubmitEvent): void {
    event.preventDefault();
    act({ kind: 'addCompanion', name: companion });
    companion = '';
  }

  // A leaver stays until the host has freed their seat, or the link would close on the request.
  let leaving = $state(false);
  $effect(() => {
    if (!leaving) return;
    if (me && seat !== null && !lobby.isAdmin && !cutOff)
      act({ kind: 'remove', seat, name: me.name });
    else router.go({ screen: 'home' });
  });
</script>

<Page title="Lobby" wide>
  <div class={['columns', { guest: !lobby.isAdmin }]}>
    <div class="invite">
      {#if room && server}
        <Invite route={{ screen: 'join', invite: room.invite }} shareUrl={server.shareUrl}>
          <Code
            code={lobby.code}
            invite={room.invite}
            {server}
            onRenew={lobby.isAdmin ? () => act({ kind: 'newCode' }) : undefined}
          />
        </Invite>
      {:else}
        <p class="card">{JOINING.noServer}</p>
      {/if}
    </div>

    <section class="card stack table">
      <div class="row">
        <h2 class="grow">Players</h2>
        <p class="note" role="status" aria-label="Connection">{describeConnection(status)}</p>
      </div>
      <Seats {seats} ownSeat={seat} isAdmin={lobby.isAdmin} {act} />

      {#if lobby.isAdmin}
        <button class="primary" disabled={!!lobby.obstacle} onclick={() => act({ kind: 'launch' })}>
          Launch game
        </button>
        {#if lobby.obstacle}<p class="note">{REFUSALS[lobby.obstacle]}</p>{/if}
        <div class="row bots">
          <Select label="Bot skill" options={BOT_LEVELS} bind:value={level} />
          <button
            disabled={seats.length >= MAX_SEATS}
            onclick={() => act({ kind: 'addBot', level })}
          >
            Add bot
          </button>
        </div>
      {:else if me?.ready}
        <button disabled={cutOff} onclick={() => act({ kind: 'ready', ready: false })}>
          Wait for me
        </button>
        <p class="note">The host will launch the game.</p>
      {:else if me}
        <button
          class="primary"
          disabled={cutOff}
          onclick={() => act({ kind: 'ready', ready: true })}
        >
          Ready
        </button>
      {:else}
        <button class="primary" disabled={cutOff} onclick={sit}>Take a seat</button>
      {/if}

      {#if lobby.isAdmin && !me}<button onclick={sit}>Take a seat</button>{/if}
      {#if lobby.isAdmin && lobby.hasBanned}
        <button onclick={() => act({ kind: 'liftBans' })}>Let removed players back</button>
      {/if}
      {#if cutOff && status.connection !== 'noServer'}
        <p class="note">
          The lobby is kept by <bdi>{lobby.adminName}</bdi>, and goes on when they open it again.
        </p>
      {/if}

      {#if together || lobby.isAdmin}
        <button
          aria-pressed={together}
          disabled={!lobby.isAdmin}
          onclick={() => configure({ ...lobby.settings, together: !together })}
        >
          Together against the bots
        </button>
      {/if}
      <fieldset disabled={!lobby.isAdmin}>
        <Choice
          label="Clock"
          options={PACE_NAMES}
          bind:value={() => lobby.settings.pace, (pace) => configure({ ...lobby.settings, pace })}
        />
      </fieldset>
      <p class="note">{describePace(lobby.settings.pace)}</p>
      <SettingsFields
        settings={lobby.settings}
        seats={seats.length}
        disabled={!lobby.isAdmin}
        onchange={configure}
      >
        <SeatTerms {seats} choosesTeams={!together} {act} />
      </SettingsFields>
      {#if me}
        <NameField onchange={sit} />
        <form class="row bots" onsubmit={addCompanion}>
          <label class="grow">
            Someone else on this device
            <input
              bind:value={companion}
              maxlength={MAX_NAME_LENGTH}
              placeholder="Their name"
              dir="auto"
              required
            />
          </label>
          <button disabled={cutOff}>Seat them</button>
        </form>
      {/if}
      <p class="note">
        Everyone gives orders at once. Win by holding most of the cities, or by having held the most
        when the turns run out.
      </p>
      <p class="note">
        {TRUST.live}
      </p>
      <button class="quiet" onclick={() => (leaving = true)}>Leave lobby</button>
    </section>

    <div class="chat">
      {#if room && server}
        <Chat
          open={() => new LoungeClient(room.invite, server)}
          name={me?.name ?? preferences.name.current}
        />
      {/if}
    </div>
  </div>
</Page>

<style>
  .columns {
    display: grid;
    gap: 12px;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
  }
  .bots {
    align-items: end;
  }
  /* On a phone, what a guest came to press comes first. */
  .guest .table {
    order: -1;
  }
  @media (min-width: 720px) {
    .columns {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .table {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
