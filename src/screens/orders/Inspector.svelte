<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Hex } from '#core/grid.ts';
  import { initiativeOf, paceOf } from '#core/view/initiative.ts';
  import type { Situation } from '#core/view/situation.ts';
  import { isVisible } from '#core/view/view.ts';
  import { glyphFor } from '../../board/glyphs.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import { capitalised, contactName, TERRAINS } from '../words/game.ts';
  import Subject from './Subject.svelte';

  interface Props {
    situation: Situation;
    hex: Hex;
    seats: readonly SeatStatus[];
    buttons: Snippet;
  }

  const { situation, hex, seats, buttons }: Props = $props();

  const { view, rules } = $derived(situation);
  const contact = $derived(situation.contactAt(hex));
  const ghost = $derived(view.knowledge.ghosts.find((ghost) => ghost.hex === hex));
  const enemy = $derived(contact ?? ghost);
  const city = $derived(situation.cities.get(hex));
  const [ground, effect] = $derived(TERRAINS[situation.terrain[hex]]);

  const enemyNote = $derived.by(() => {
    if (!contact) return `Last seen here on turn ${ghost?.turn ?? 0}.`;
    if (!contact.identity) return 'Get closer to see what it is.';
    const pace = capitalised(paceOf(initiativeOf(rules, contact.identity.type, contact.condition)));
    if (!contact.condition) return `${pace} to act. Get next to it to see its strength.`;
    const { hitPoints, dugIn, stance } = contact.condition;
    return `Health ${hitPoints} of ${rules.hitPoints}, ${stance}${dugIn ? ', dug in' : ''}. ${pace} to act.`;
  });

  function ownerName(owner: number | null): string {
    return owner === null ? 'neutral' : seats[owner].name;
  }
</script>

{#if enemy}
  <Subject
    seat={enemy.identity?.owner ?? null}
    glyph={glyphFor(enemy.identity?.type, enemy.domain)}
    title={capitalised(contactName(rules, enemy))}
    aside={enemy.identity ? ownerName(enemy.identity.owner) : undefined}
    text={enemyNote}
    children={buttons}
  />
{/if}
{#if city}
  {const age = $derived(isVisible(view, hex) ? '' : ', when last seen')}
  <Subject
    seat={city.owner}
    title={city.name}
    aside={ownerName(city.owner) + age}
    text={effect}
    children={enemy ? undefined : buttons}
  />
{:else if !enemy}
  <Subject title={ground} text={effect} children={buttons} />
{/if}
