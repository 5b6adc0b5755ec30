import type { Tiding } from '../couriers/view/bureau.ts';
import type { Hex } from '../grid.ts';
import type { UnitType } from '../rules/ruleset.ts';
import type { Contact } from './knowledge.ts';

export const TASK_FAILURES = [
  'noRoute',
  'blocked',
  'targetLost',
  'halted',
  'noRoom',
  'atPeace',
] as const;
export type TaskFailure = (typeof TASK_FAILURES)[number];

/**
 * One thing that a seat saw happen. An `id` names one of its own units or Contacts. A seat's stream
 * lists these in order, with no gap, index or time to hint at what it did not see.
 */
export type Observation =
  | { kind: 'moved'; id: number; path: Hex[] }
  | { kind: 'charted'; hexes: Hex[] }
  /** A new Contact, or one that has just been identified. An aircraft is one only while overhead. */
  | { kind: 'spotted'; contact: Contact }
  | { kind: 'lost'; id: number }
  /** `by` is null when the striker is unseen, and `wound` when the victim is not assessed. */
  | {
      kind: 'struck';
      id: number;
      by: number | null;
      wound: { damage: number; hitPoints: number } | null;
    }
  | { kind: 'destroyed'; id: number }
  | { kind: 'disbanded'; id: number }
  | { kind: 'captured'; hex: Hex; owner: number | null; formerOwner: number | null }
  | { kind: 'built'; id: number; type: UnitType; hex: Hex }
  | { kind: 'taskFailed'; id: number; why: TaskFailure }
  | { kind: 'out'; seat: number; conceded: boolean }
  /** With couriers: its own unit has struck a blow whose result has yet to be reported. */
  | { kind: 'fired'; id: number; hex: Hex }
  | { kind: 'told'; tiding: Tiding };

/** The striker of each blow that is followed by its victim's death. */
export function killersIn(stream: readonly Observation[]): (number | null)[] {
  return stream.flatMap((seen, index) => {
    const next = stream.at(index + 1);
    return seen.kind === 'struck' && next?.kind === 'destroyed' && next.id === seen.id
      ? [seen.by]
      : [];
  });
}
