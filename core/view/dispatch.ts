import { findUnit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import type { TaskFailure } from './observation.ts';
import type { Plan } from './plan.ts';
import { spareSupply, stoppageAt } from './production.ts';
import type { Situation } from './situation.ts';

/** Most urgent first. */
export const DISPATCH_KINDS = [
  'cityLost',
  'besieged',
  'cityTaken',
  'contact',
  'taskFailed',
  'airRaid',
  'idle',
  'crowded',
] as const;

export const DISPATCH_LENGTH = 5;

/** Something that happened on a turn and may want a decision. A seat's knowledge keeps these. */
export type Report = { readonly turn: number } & (
  | { readonly kind: 'cityLost' | 'cityTaken' | 'airRaid'; readonly hex: Hex }
  | { readonly kind: 'contact'; readonly id: number }
  | { readonly kind: 'taskFailed'; readonly id: number; readonly why: TaskFailure }
);

type Matter = { readonly hex: Hex } & (
  | Report
  | { readonly kind: 'besieged' | 'crowded' }
  | { readonly kind: 'idle'; readonly id: number }
);

export type DispatchItem = Matter & { readonly count: number };

/** Where a report points now, or nothing if it has gone stale or been dealt with. */
export function placeOf(situation: Situation, report: Report): Hex | undefined {
  switch (report.kind) {
    case 'cityLost':
      return situation.isFriendlyCity(report.hex) ? undefined : report.hex;
    case 'cityTaken':
      return situation.isOwnCity(report.hex) ? report.hex : undefined;
    case 'airRaid':
      return situation.view.turn - report.turn <= situation.rules.ghostTurns
        ? report.hex
        : undefined;
    case 'contact':
      return situation.contacts.get(report.id)?.hex;
    case 'taskFailed': {
      const unit = findUnit(situation.view.forces, report.id);
      return unit?.task === null ? unit.hex : undefined;
    }
  }
}

/**
 * The Dispatch: what wants a decision, by kind, and then by nearness to the seat's cities. New
 * Contacts round one city are one item, and so are all idle units; it points at the nearest.
 */
export function dispatchOf(situation: Situation, plans: readonly Plan[]): DispatchItem[] {
  const { grid, view } = situation;
  const matters = view.knowledge.reports.flatMap((report): Matter[] => {
    const hex = placeOf(situation, report);
    return hex === undefined ? [] : [{ ...report, hex }];
  });
  const supply = spareSupply(situation);
  const leaving = new Set(plans.filter(({ stepsNow }) => stepsNow > 0).map(({ unit }) => unit.hex));
  for (const city of view.forces.cities) {
    const [{ hex }, stoppage] = [city, stoppageAt(situation, city, supply)];
    const staysFull =
      stoppage === 'noRoom' && !grid.within(hex, 1).some((near) => leaving.has(near));
    if (stoppage === 'besieged') matters.push({ kind: 'besieged', hex });
    else if (staysFull) matters.push({ kind: 'crowded', hex });
  }
  for (const { unit } of plans.filter(({ idle }) => idle)) {
    const isListed = matters.some((matter) => 'id' in matter && matter.id === unit.id);
    if (!isListed) matters.push({ kind: 'idle', id: unit.id, hex: unit.hex });
  }
  const ranked = matters
    .map((matter) => {
      const city = lowest(view.forces.cities, ({ hex }) => grid.distance(hex, matter.hex))?.hex;
      const far = grid.distance(city ?? matter.hex, matter.hex);
      return { matter, far, rank: DISPATCH_KINDS.indexOf(matter.kind) };
    })
    .sort((a, b) => a.rank - b.rank || a.far - b.far);

  const items = new Map<unknown, DispatchItem>();
  for (const { matter } of ranked) {
    const { kind, hex } = matter;
    const key = kind === 'contact' ? situation.nearestCity(hex) : kind === 'idle' ? kind : matter;
    const first = items.get(key);
    items.set(key, first ? { ...first, count: first.count + 1 } : { ...matter, count: 1 });
  }
  return [...items.values()];
}
