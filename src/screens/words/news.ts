import { findUnit } from '#core/forces.ts';
import type { DispatchItem } from '#core/view/dispatch.ts';
import type { TaskFailure } from '#core/view/observation.ts';
import type { Situation } from '#core/view/situation.ts';
import type { Picture, SeatStatus } from '../../client/types.ts';
import { capitalised, contactName, namesOf, nearCity, placeName } from './game.ts';
import { count } from './status.ts';

const FAILURES: Record<TaskFailure, string> = {
  noRoute: 'found no way there',
  blocked: 'cannot get through',
  targetLost: 'lost its target',
  halted: 'halted on contact',
  noRoom: 'found no free berth',
};

export function describeItem(situation: Situation, item: DispatchItem): string {
  const { rules, view, contacts } = situation;
  switch (item.kind) {
    case 'cityLost':
      return `${placeName(situation, item.hex)} has fallen`;
    case 'cityTaken':
      return `${placeName(situation, item.hex)} is yours`;
    case 'airRaid':
      return `Enemy aircraft${nearCity(situation, item.hex)}`;
    case 'contact': {
      const contact = contacts.get(item.id);
      const what = contact?.identity ? `Enemy ${contactName(rules, contact)}` : 'Something moving';
      return (item.count > 1 ? `${item.count} new contacts` : what) + nearCity(situation, item.hex);
    }
    default: {
      const unit = capitalised(findUnit(view.forces, item.id)?.type ?? 'unit');
      return `${unit} ${item.kind === 'idle' ? 'is idle' : FAILURES[item.why]}`;
    }
  }
}

/** What else happened last turn, which wants no decision. */
export function tidingsOf({ view, lastTurn }: Picture, seats: readonly SeatStatus[]): string[] {
  const stream = lastTurn?.stream ?? [];
  const tidings = stream.flatMap((seen) => {
    if (seen.kind !== 'out') return [];
    const { names, plural } = namesOf(view, seats, [seen.seat]);
    return [`${names} ${seen.conceded ? 'conceded' : plural ? 'are out' : 'is out'}`];
  });
  const fallen = stream.filter((seen) => seen.kind === 'destroyed' && seen.id > 0).length;
  return fallen > 0 ? [...tidings, `You lost ${count(fallen, 'unit')}`] : tidings;
}
