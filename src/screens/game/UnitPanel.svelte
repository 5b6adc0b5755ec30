<script lang="ts">
  import { REACTIONS, STANCES, type Posture, type Task } from '#core/orders/order.ts';
  import { nearestEnemyCity } from '#core/view/errands.ts';
  import type { Plan } from '#core/view/plan.ts';
  import Select from '../parts/Select.svelte';
  import { describeType } from '../words/game.ts';
  import type { Desk } from './desk.svelte.ts';

  const { desk, plan }: { desk: Desk; plan: Plan } = $props();

  const STANCE_WORDS = {
    aggressive: 'Attacks',
    defensive: 'Holds fire',
    evasive: 'Avoids fights',
  };
  const REACTION_WORDS = {
    withdraw: 'Retreat if hurt',
    halt: 'Halt on contact',
    none: 'None',
  };

  const { unit } = $derived(plan);
  const units = $derived([unit.id]);
  const { rules } = $derived(desk.situation);
  const stats = $derived(rules.units[unit.type]);
  const doing = $derived(unit.task?.kind ?? desk.situation.postureOf(unit));
  const front = $derived(nearestEnemyCity(desk.situation, unit.hex));
  let more = $state(false);

  function adopt(posture: Posture): void {
    desk.give({ kind: 'task', units, task: null }, { kind: 'posture', units, posture });
  }

  function toggle(task: Task): void {
    desk.give({ kind: 'task', units, task: doing === task.kind ? null : task });
  }
</script>

<div class="row choices">
  <button aria-pressed={doing === 'guard'} onclick={() => adopt({ kind: 'guard', hex: unit.hex })}>
    Guard
  </button>
  {#if stats.captures}
    <button aria-pressed={doing === 'expand'} onclick={() => adopt({ kind: 'expand' })}>
      Expand
    </button>
  {/if}
  <button
    aria-pressed={doing === 'explore' || (doing === 'expand' && stats.domain !== 'land')}
    onclick={() => adopt({ kind: 'explore' })}
  >
    Explore
  </button>
  {#if front !== undefined}
    {const hex = $derived(front)}
    <button aria-pressed={doing === 'advance'} onclick={() => adopt({ kind: 'advance', hex })}>
      Advance
    </button>
  {/if}
  <button class="quiet" aria-expanded={more} onclick={() => (more = !more)}>
    {more ? 'Less' : 'More'}
  </button>
</div>

{#if more}
  <p class="note">
    {describeType(rules, unit.type)}
  </p>
  <div class="row">
    <Select
      label="Stance"
      options={STANCES}
      words={STANCE_WORDS}
      bind:value={() => unit.stance, (stance) => desk.give({ kind: 'stance', units, stance })}
    />
    <Select
      label="Reaction"
      options={REACTIONS}
      words={REACTION_WORDS}
      bind:value={
        () => unit.reaction, (reaction) => desk.give({ kind: 'reaction', units, reaction })
      }
    />
  </div>
  <div class="row choices">
    <button aria-pressed={doing === 'wait'} onclick={() => toggle({ kind: 'wait' })}>
      Wait a turn
    </button>
    <button aria-pressed={doing === 'disband'} onclick={() => toggle({ kind: 'disband' })}>
      Disband
    </button>
  </div>
{/if}

<style>
  .choices {
    gap: 5px;
  }
  .choices button {
    flex: 1;
    padding: 0 4px;
    font-size: 0.92rem;
  }
</style>
