<script lang="ts">
  import { range } from '#core/pick.ts';
  import type { LobbyAction, SeatStatus } from '../../client/types.ts';
  import Select from '../parts/Select.svelte';
  import { HANDICAP_WORDS, HANDICAPS } from '../words/setup.ts';

  interface Props {
    seats: readonly SeatStatus[];
    /** Teams are not to be chosen while everyone is together against the bots. */
    choosesTeams: boolean;
    act: (action: LobbyAction) => void;
  }

  const { seats, choosesTeams, act }: Props = $props();

  /** Eight seats make four teams at most. The first of these is no team. */
  const TEAMS = range(5);
  const TEAM_WORDS = TEAMS.map((team) => (team === 0 ? 'None' : `Team ${team}`));
</script>

{#each seats as { name, team, handicap }, seat (name)}
  <div class="row">
    {#if choosesTeams}
      <Select
        label="{name}’s team"
        options={TEAMS}
        words={TEAM_WORDS}
        bind:value={
          () => team ?? 0,
          (team) => act({ kind: 'assign', seat, name, team: team || null, handicap })
        }
      />
    {/if}
    <Select
      label="{name}’s handicap"
      options={HANDICAPS}
      words={HANDICAP_WORDS}
      bind:value={
        () => handicap,
        (handicap) =>
          act({ kind: 'assign', seat, name, team: choosesTeams ? team : null, handicap })
      }
    />
  </div>
{/each}
