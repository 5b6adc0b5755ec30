<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Hex } from '#core/grid.ts';
  import { initiativeOf, paceOf } from '#core/view/initiative.ts';
  import type { Situation } from '#core/view/situation.ts';
  import { isVisible } from '#core/view/view.ts';
  import { glyphFor } from '../../board/glyphs.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import { describeAge, describeNewsOf, TERMS_WORDS } from '../words/couriers.ts';
  import { contactName, TERRAINS } from '../words/game.ts';
  import { capitalised, isolated } from '../words/grammar.ts';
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
    if (owner === null) return city?.forgotten ? 'owner forgotten' : 'neutral';
    return seats[owner].name;
  }

  /** With couriers: how old the report is, how the owner stands, and how long news takes. */
  const newsNote = $derived.by(() => {
    const owner = enemy?.identity?.owner ?? city?.owner ?? null;
    const terms = owner === null ? undefined : view.bureau?.relations[owner].terms;
    const lines = view.bureau?.seenLines.filter((line) => line.hex === hex) ?? [];
    const sentences = [
      contact?.turn !== undefined && `This report is ${describeAge(view, contact.turn)}.`,
      terms &&
        situation.isOffLimits(hex) &&
        `${TERMS_WORDS[terms]}: to attack, declare war in Diplomacy.`,
      ...lines.map(
        ({ owner, kind }) =>
          `${isolated(seats[owner].name)}’s ${kind} line runs here: at war, stand on it to ${kind === 'wire' ? 'cut it' : 'eavesdrop'}.`,
      ),
      view.bureau?.cuts.includes(hex) && 'An enemy stands on your wire here.',
      !contact && describeNewsOf(view, hex),
    ];
    return sentences.filter(Boolean).join(' ');
  });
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
  {const age = $derived(isVisible(view, hex) || city.forgotten ? '' : ', when last seen')}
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
{#if newsNote}<p class="note">{newsNote}</p>{/if}
