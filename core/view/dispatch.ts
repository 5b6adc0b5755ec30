import { findUnit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { TaskFailure } from './observation.ts';
import type { Plan } from './plan.ts';
import type { Situation } from './situation.ts';

/** Most urgent first. */
export const DISPATCH_KINDS = [
  'cityLost',
  'taskFailed',
  'airRaid',
  'contact',
  'cityTaken',
  'idle',
] as const;

export const DISPATCH_LENGTH = 5;

/** Something that happened on a turn and may want a decision. A seat's knowledge keeps these. */
export type Report = { readonly turn: number } & (
  | { readonly kind: 'cityLost' | 'cityTaken' | 'airRaid'; readonly hex: Hex }
  | { readonly kind: 'contact'; readonly id: number }
  | { readonly kind: 'taskFailed'; readonly id: number; readonly why: TaskFailure }
);

export type DispatchItem = { readonly hex: Hex } & (
  Report | { readonly kind: 'idle'; readonly id: number }
);

/** Where a report points now, or nothing if it has gone stale or been dealt with. */
export function placeOf(situation: Situation, report: Report): Hex | undefined {
  switch (report.kind) {
    case 'cityLost':
      return situation.isFriendlyCity(report.hex) ? undefined : report.hex;
    case 'cityTaken':
      return situation.isOwnCity(report.hex) ? report.hex : undefined;
    case 'airRaid':
      return report.hex;
    case 'contact':
      return situation.contacts.get(report.id)?.hex;
    case 'taskFailed': {
      const unit = findUnit(situation.view.forces, report.id);
      return unit?.task === null ? unit.hex : undefined;
    }
  }
}

/** The Dispatch: what wants a decision, by kind, and then by nearness to the seat's cities. */
export function dispatchOf(situation: Situation, plans: readonly Plan[]): DispatchItem[] {
  const { grid, view } = situation;
  const items = view.knowledge.reports.flatMap((report): DispatchItem[] => {
    const hex = placeOf(situation, report);
    return hex === undefined ? [] : [{ ...report, hex }];
  });
  for (const { idle, unit } of plans) {
    const isListed = items.some((item) => 'id' in item && item.id === unit.id);
    if (idle && !isListed) items.push({ kind: 'idle', id: unit.id, hex: unit.hex });
  }
  const remoteness = (hex: Hex): number =>
    Math.min(grid.size, ...view.forces.cities.map((city) => grid.distance(city.hex, hex)));
  return items
    .map((item) => ({ item, rank: DISPATCH_KINDS.indexOf(item.kind), far: remoteness(item.hex) }))
    .sort((a, b) => a.rank - b.rank || a.far - b.far)
    .map(({ item }) => item);
}
