import type { Hex } from '#core/grid.ts';
import type { Observation } from '#core/view/observation.ts';
import type { Picture, SeatStatus } from '../../client/types.ts';
import { count } from './status.ts';

export interface NewsItem {
  readonly text: string;
  readonly bad: boolean;
  readonly hex?: Hex;
}

/** What mattered in the last turn, for a player who skipped it or looked away. */
export function newsOf({ view, lastTurn }: Picture, seats: readonly SeatStatus[]): NewsItem[] {
  if (!lastTurn) return [];
  const cityName = (hex: Hex): string =>
    view.knowledge.cities.find((city) => city.hex === hex)?.name ?? 'a city';

  const itemFor = (seen: Observation): NewsItem[] => {
    if (seen.kind === 'out') {
      const who = seen.seat === view.seat ? 'You are' : `${seats[seen.seat].name} is`;
      return [{ text: `${who} out${seen.conceded ? ', by concession' : ''}`, bad: false }];
    }
    if (seen.kind === 'noRoute') {
      const unit = view.forces.units.find(({ id }) => id === seen.id);
      return unit
        ? [{ text: `Your ${unit.type} found no way there`, bad: true, hex: unit.hex }]
        : [];
    }
    if (seen.kind !== 'captured' || seen.owner === null) return [];
    const { hex, owner, formerOwner } = seen;
    if (owner === view.seat) return [{ text: `You took ${cityName(hex)}`, bad: false, hex }];
    if (formerOwner !== view.seat) return [];
    return [{ text: `${seats[owner].name} took ${cityName(hex)}`, bad: true, hex }];
  };

  const items = lastTurn.stream.flatMap(itemFor);
  const fallen = lastTurn.stream.filter((seen) => seen.kind === 'destroyed' && seen.id > 0).length;
  if (fallen > 0) items.push({ text: `You lost ${count(fallen, 'unit')}`, bad: true });
  return items.sort((a, b) => Number(b.bad) - Number(a.bad));
}
