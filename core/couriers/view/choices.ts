import type { OwnCity } from '../../forces.ts';
import type { Hex } from '../../grid.ts';
import { areAllies, isInPlay } from '../../view/sides.ts';
import type { PlayerView } from '../../view/view.ts';
import { rankOf, TERMS, WORKS, type Note, type Work } from '../rules.ts';
import { capitalOf, hasCouriers, hasWork, type CourierView } from './bureau.ts';
import { Network } from './network.ts';

/** The works that a city could start. A capital needs no line to itself. */
export function worksOpenTo(view: PlayerView, hex: Hex): Work[] {
  const city = view.forces.cities.find((city) => city.hex === hex);
  if (!city || !hasCouriers(view)) return [];
  const capital = capitalOf(view.forces);
  return WORKS.filter((work) => {
    if (hasWork(city, work)) return false;
    if (work === 'capital') return capital === undefined;
    if (work !== 'citadel') return hex !== capital;
    return (hex === capital ? view.forces.cities : [city]).some((one) => hasWork(one, 'wire'));
  });
}

export function turnsToRaise({ rules }: CourierView, { project }: OwnCity, work: Work): number {
  const done = project?.work === work ? project.progress : 0;
  return Math.max(1, rules.couriers.buildTurns[work] - done);
}

/** The seats that can be written to: those of other sides that have been met and are still in. */
export function rivalsOf(view: CourierView): number[] {
  return view.bureau.relations.flatMap(({ met }, seat) =>
    met && isInPlay(view, seat) && !areAllies(view, view.seat, seat) ? [seat] : [],
  );
}

/** What could be written to a seat this turn. */
export function notesOpenTo(view: PlayerView, seat: number): Note[] {
  if (!hasCouriers(view) || !rivalsOf(view).includes(seat)) return [];
  const { terms, offer } = view.bureau.relations[seat];
  return [
    ...(offer ? (['accept', 'decline'] as const) : []),
    ...TERMS.filter((better) => rankOf(better) > rankOf(terms) && better !== offer?.terms),
    ...(terms === 'war' ? [] : (['war'] as const)),
  ];
}

/** The view as it would be with another work standing in a city. */
export function withWork(view: CourierView, hex: Hex, work: Work): CourierView {
  const cities = view.forces.cities.map((city) =>
    city.hex === hex ? { ...city, works: [...(city.works ?? []), work] } : city,
  );
  return { ...view, forces: { ...view.forces, cities } };
}

/** What a line would do for a city. Its news would be so late, or be on time from so far round it. */
export type Prospect = 'noLine' | 'noQuicker' | { readonly lag: number; readonly reach: number };

export function prospectOf(view: CourierView, hex: Hex, work: Work): Prospect {
  const network = new Network(withWork(view, hex, work));
  const isJoined = network.works.some(({ from, kind }) => from === hex && kind === work);
  if (work !== 'post' && !isJoined) return 'noLine';
  const route = network.routeFrom(hex);
  if (route.ticks >= new Network(view).routeFrom(hex).ticks) return 'noQuicker';
  return { lag: network.lagOf(route), reach: network.reachOf(route) };
}
