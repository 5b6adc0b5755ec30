import type { Hex } from '../grid.ts';
import type { UnitType } from '../rules/ruleset.ts';
import type { Contact } from './knowledge.ts';

/**
 * One thing that a seat saw happen. An `id` names one of its own units or Contacts. A seat's stream
 * lists these in order, with no gap, index or time to hint at what it did not see.
 */
export type Observation =
  | { kind: 'moved'; id: number; path: Hex[] }
  | { kind: 'charted'; hexes: Hex[] }
  /** A new Contact, or one that has just been identified. */
  | { kind: 'spotted'; contact: Contact }
  | { kind: 'lost'; id: number }
  /** `from` is null when the striker is unseen, and `damage` when the victim is not assessed. */
  | { kind: 'struck'; id: number; from: Hex | null; damage: number | null }
  | { kind: 'destroyed'; id: number }
  | { kind: 'disbanded'; id: number }
  | { kind: 'captured'; hex: Hex; owner: number | null; formerOwner: number | null }
  | { kind: 'built'; id: number; type: UnitType; hex: Hex }
  | { kind: 'noRoute'; id: number }
  | { kind: 'out'; seat: number; conceded: boolean };
