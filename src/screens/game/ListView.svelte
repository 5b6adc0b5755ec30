<script lang="ts">
  import { glyphFor, type Glyph } from '../../board/glyphs.ts';
  import type { SeatStatus } from '../../client/types.ts';
  import type { Desk } from '../orders/desk.svelte.ts';
  import { onHex, type Focus } from '../orders/focus.ts';
  import Badge from '../parts/Badge.svelte';
  import Sheet from '../parts/Sheet.svelte';
  import { describeWork } from '../words/city.ts';
  import { describeAge } from '../words/couriers.ts';
  import type { TurnEvent } from '../words/events.ts';
  import { describeContact, placeName, whose } from '../words/game.ts';
  import { capitalised } from '../words/grammar.ts';
  import { whereabouts } from '../words/hex.ts';
  import { describePlan } from '../words/plan.ts';

  interface Props {
    desk: Desk;
    seats: readonly SeatStatus[];
    events: readonly TurnEvent[];
    /** Given what was chosen, if anything was. */
    onclose: (chosen: Focus | undefined) => void;
  }

  interface Row {
    readonly focus: Focus;
    readonly title: string;
    readonly text: string;
    readonly badge?: { seat: number | null; glyph?: Glyph };
  }

  const { desk, seats, events, onclose }: Props = $props();
  let sheet: { close(): void } | undefined = $state();
  let chosen: Focus | undefined;

  const sections = $derived.by((): [heading: string, rows: Row[]][] => {
    const { situation, plans } = desk;
    const { view } = situation;
    const { seat, forces, knowledge } = view;
    const units = plans.toSorted((a, b) => Number(b.idle) - Number(a.idle));
    return [
      [
        'Last turn',
        events.map(({ hex, text }) => ({
          focus: onHex(situation, hex),
          title: text,
          text: capitalised(whereabouts(situation, hex)),
        })),
      ],
      [
        'Your units',
        units.map((plan) => {
          const { id, type, hex, hitPoints } = plan.unit;
          return {
            focus: { kind: 'units', ids: [id] },
            title: `${capitalised(type)}, health ${hitPoints}, ${whereabouts(situation, hex)}`,
            text: describePlan(situation, plan),
            badge: { seat, glyph: type },
          };
        }),
      ],
      [
        'Your cities',
        forces.cities.map((city) => ({
          focus: onHex(situation, city.hex),
          title: placeName(situation, city.hex),
          text: describeWork(situation, city),
          badge: { seat, glyph: city.project?.work ?? city.builds },
        })),
      ],
      [
        'Others’ units',
        knowledge.contacts.map((contact) => {
          const { hex, identity, domain, turn } = contact;
          const age = turn === undefined ? '' : `. The report is ${describeAge(view, turn)}`;
          return {
            focus: { kind: 'place', hex },
            title: capitalised(describeContact(view, seats, contact)),
            text: capitalised(whereabouts(situation, hex)) + age,
            badge: { seat: identity?.owner ?? null, glyph: glyphFor(identity?.type, domain) },
          };
        }),
      ],
      [
        'Other cities',
        knowledge.cities
          .filter(({ owner }) => owner !== seat)
          .map(({ hex, name, owner, forgotten }) => ({
            focus: { kind: 'place', hex },
            title: name,
            text: forgotten
              ? 'Its owner is forgotten'
              : `${capitalised(whose(view, seats, owner))} city`,
            badge: { seat: owner },
          })),
      ],
    ];
  });

  function choose(focus: Focus): void {
    chosen = focus;
    sheet?.close();
  }
</script>

<Sheet title="Units, cities and events" wide onclose={() => onclose(chosen)} bind:this={sheet}>
  {#each sections.filter(([, rows]) => rows.length > 0) as [heading, rows] (heading)}
    <section>
      <h3>{heading}</h3>
      <ul aria-label={heading}>
        {#each rows as { focus, title, text, badge }, index (index)}
          <li>
            <button class="quiet" onclick={() => choose(focus)}>
              {#if badge}<Badge {...badge} size={32} />{/if}
              <span class="grow">{title}. <span class="note">{text}</span></span>
            </button>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
</Sheet>

<style>
  h3 {
    padding-bottom: 4px;
  }
  li {
    border-top: 1px solid var(--rule);
  }
  button {
    gap: 10px;
    width: 100%;
    padding: 4px 0;
    font-size: 0.95rem;
    line-height: 1.25;
    text-align: left;
  }
  .note {
    display: block;
    font-weight: 400;
  }
</style>
