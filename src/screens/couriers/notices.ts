import { capitalOf, hasCouriers, type Tiding } from '#core/couriers/view/bureau.ts';
import type { Hex } from '#core/grid.ts';
import type { Situation } from '#core/view/situation.ts';
import { describeTiding, OFFER_WORDS } from '../words/couriers.ts';
import { isolated } from '../words/grammar.ts';

/** A card at the head of the Dispatch. One with no hex leads to the diplomacy panel. */
export interface Notice {
  readonly text: string;
  readonly hex: Hex | null;
  readonly tone: 'bad' | 'good' | 'plain';
}

/** Most urgent first. A work that is finished shows on the map, and wants no card. */
const TONES: Partial<Record<Tiding['kind'], Notice['tone']>> = {
  met: 'plain',
  delivered: 'bad',
  treaty: 'good',
  cut: 'bad',
  attacked: 'bad',
  stopped: 'bad',
  read: 'plain',
  unlinked: 'bad',
  linked: 'good',
  mended: 'good',
};
const URGENCY = Object.keys(TONES);

/** What the couriers have brought, after what still wants an answer. */
export function noticesOf(situation: Situation, seats: readonly { name: string }[]): Notice[] {
  const { view } = situation;
  if (!hasCouriers(view)) return [];
  const { bureau, forces } = view;
  const isNamed =
    capitalOf(forces) !== undefined ||
    forces.cities.some(({ project }) => project?.work === 'capital');
  const blackout = (isNamed ? [] : forces.cities.slice(0, 1)).map(({ hex }): Notice => ({
    text: 'Your capital has fallen. Name a new one',
    hex,
    tone: 'bad',
  }));
  const offers = bureau.relations.flatMap(({ offer }, seat): Notice[] =>
    offer && !forces.letters?.some(({ to }) => to === seat)
      ? [
          {
            text: `${isolated(seats[seat].name)} offers ${OFFER_WORDS[offer.terms]}`,
            hex: null,
            tone: 'plain',
          },
        ]
      : [],
  );
  const tidings = bureau.tidings
    .filter((told) => !isToldElsewhere(told))
    .sort((a, b) => URGENCY.indexOf(a.kind) - URGENCY.indexOf(b.kind))
    .flatMap((told): Notice[] => {
      // Attacks near one city are one card, whoever made them.
      const [text, tone] = [
        describeTiding(situation, seats, told.kind === 'attacked' ? { ...told, seat: null } : told),
        TONES[told.kind],
      ];
      return text && tone ? [{ text, tone, hex: 'hex' in told ? told.hex : null }] : [];
    });
  return [...new Map([...blackout, ...offers, ...tidings].map((one) => [one.text, one])).values()];
}

/** An offer has a card for as long as it is open, and a war is told by its declaration. */
function isToldElsewhere(told: Tiding): boolean {
  if (told.kind === 'treaty') return told.terms === 'war';
  return told.kind === 'delivered' && told.letter.note !== 'war' && told.letter.note in OFFER_WORDS;
}
