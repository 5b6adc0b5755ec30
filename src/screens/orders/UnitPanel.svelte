<script lang="ts">
  import type { Hex } from '#core/grid.ts';
  import { hexOf, REACTIONS, STANCES } from '#core/orders/order.ts';
  import type { Order, Posture, Task } from '#core/orders/order.ts';
  import { nearestEnemyCity } from '#core/view/errands.ts';
  import Select from '../parts/Select.svelte';
  import { describeType } from '../words/game.ts';
  import type { Desk } from './desk.svelte.ts';
  import Destination from './Destination.svelte';
  import { ordersToSend } from './taps.ts';

  const { desk }: { desk: Desk } = $props();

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

  const { situation } = $derived(desk);
  const { rules } = $derived(situation);
  const chosen = $derived(desk.chosen.map(({ unit }) => unit));
  const [first] = $derived(chosen);
  const units = $derived(chosen.map(({ id }) => id));
  const front = $derived(nearestEnemyCity(situation, first.hex));
  let more = $state(false);

  /** Whether all of them are. A ship or an aircraft that is told to expand explores. */
  function areDoing(kind: (Task | Posture)['kind']): boolean {
    return chosen.every((unit) => {
      const doing = unit.task?.kind ?? situation.postureOf(unit);
      const explores = doing === 'expand' && rules.units[unit.type].domain !== 'land';
      return (explores ? 'explore' : doing) === kind;
    });
  }

  function adopt(posture: Posture): void {
    desk.give({ kind: 'task', units, task: null }, { kind: 'posture', units, posture });
  }

  function guard(): void {
    const posts = chosen.map(({ id, hex }): Order => ({
      kind: 'posture',
      units: [id],
      posture: { kind: 'guard', hex },
    }));
    desk.give({ kind: 'task', units, task: null }, ...posts);
  }

  function toggle(task: Task): void {
    desk.give({ kind: 'task', units, task: areDoing(task.kind) ? null : task });
  }

  function send(hex: Hex | undefined): void {
    if (hex === undefined) return void desk.give({ kind: 'task', units, task: null });
    const orders = ordersToSend(situation, chosen, hex);
    // A tap on a city that a friend holds would select the friend. Here it can only mean going there.
    desk.give(
      ...(orders.length > 0
        ? orders
        : [{ kind: 'task', units, task: { kind: 'move', hex } } as const]),
    );
  }
</script>

<div class="row choices">
  <button aria-pressed={areDoing('guard')} onclick={guard}>Guard</button>
  {#if chosen.some(({ type }) => rules.units[type].captures)}
    <button aria-pressed={areDoing('expand')} onclick={() => adopt({ kind: 'expand' })}>
      Expand
    </button>
  {/if}
  <button aria-pressed={areDoing('explore')} onclick={() => adopt({ kind: 'explore' })}>
    Explore
  </button>
  {#if front !== undefined}
    {const hex = $derived(front)}
    <button aria-pressed={areDoing('advance')} onclick={() => adopt({ kind: 'advance', hex })}>
      Advance
    </button>
  {/if}
  <button class="quiet" aria-expanded={more} onclick={() => (more = !more)}>
    {more ? 'Less' : 'More'}
  </button>
</div>

{#if more}
  {#if chosen.length === 1}<p class="note">{describeType(rules, first.type)}</p>{/if}
  <Destination
    label="Send to"
    none="Nowhere in particular"
    withEnemies
    {situation}
    from={first.hex}
    value={hexOf(first.task)}
    onchange={send}
  />
  <div class="row">
    <Select
      label="Stance"
      options={STANCES}
      words={STANCE_WORDS}
      bind:value={() => first.stance, (stance) => desk.give({ kind: 'stance', units, stance })}
    />
    <Select
      label="Reaction"
      options={REACTIONS}
      words={REACTION_WORDS}
      bind:value={
        () => first.reaction, (reaction) => desk.give({ kind: 'reaction', units, reaction })
      }
    />
  </div>
  <div class="row choices">
    <button aria-pressed={areDoing('wait')} onclick={() => toggle({ kind: 'wait' })}>
      Wait a turn
    </button>
    <button aria-pressed={areDoing('disband')} onclick={() => toggle({ kind: 'disband' })}>
      Disband
    </button>
  </div>
{/if}

<style>
  .choices {
    gap: 5px;
  }
  .choices button {
    flex: 1 1 auto;
    padding: 0 4px;
    font-size: 0.92rem;
  }
</style>
