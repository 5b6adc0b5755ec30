import type { Hex } from '../grid.ts';
import type { Stance } from '../orders/order.ts';
import type { Domain, UnitType } from '../rules/ruleset.ts';
import type { Report } from './dispatch.ts';

/** How well a hex, or the enemy on it, is seen. */
export const Grade = {
  Unseen: 0,
  /** One hex beyond sight: something is there, and no more. */
  Trace: 1,
  Sighting: 2,
  /** Adjacent, or fought this turn. */
  Assessment: 3,
} as const;

/** Learned by a Sighting, and kept for as long as the unit is tracked. */
export interface Identity {
  readonly owner: number;
  readonly type: UnitType;
}

/** Known only under Assessment. */
export interface Condition {
  readonly hitPoints: number;
  readonly dugIn: boolean;
  readonly stance: Stance;
}

/** Another seat's unit that is being tracked. One that is lost and found again is a new Contact. */
export interface Contact {
  /** Counted per seat down from -1, so that one number can name either a unit or a Contact. */
  readonly id: number;
  readonly hex: Hex;
  /** All that a Trace gives away. A convoy is at sea. */
  readonly domain: Domain;
  readonly identity: Identity | null;
  readonly condition: Condition | null;
  /** With couriers: the turn on which it was there. Without, that is always now. */
  readonly turn?: number;
}

/** Where a Contact was lost, and when. */
export interface Ghost {
  readonly hex: Hex;
  readonly domain: Domain;
  readonly identity: Identity | null;
  readonly turn: number;
}

export interface KnownCity {
  readonly hex: Hex;
  readonly name: string;
  /** As last seen; `null` is neutral. */
  readonly owner: number | null;
  /** With couriers: it has been unseen for so long that it is taken for neutral. */
  readonly forgotten?: true;
}

/** A seat's own record of the world, built only from what it has observed. */
export interface Knowledge {
  readonly terrain: Uint8Array;
  /** The last turn on which each hex was in sight, or 0. */
  readonly seenOn: Uint16Array;
  cities: KnownCity[];
  contacts: Contact[];
  ghosts: Ghost[];
  reports: readonly Report[];
  contactsMade: number;
}

export function newKnowledge(hexes: number): Knowledge {
  const [terrain, seenOn] = [new Uint8Array(hexes), new Uint16Array(hexes)];
  return { terrain, seenOn, cities: [], contacts: [], ghosts: [], reports: [], contactsMade: 0 };
}

export function copyKnowledge(knowledge: Knowledge): Knowledge {
  return {
    terrain: knowledge.terrain.slice(),
    seenOn: knowledge.seenOn.slice(),
    cities: [...knowledge.cities],
    contacts: [...knowledge.contacts],
    ghosts: [...knowledge.ghosts],
    reports: knowledge.reports,
    contactsMade: knowledge.contactsMade,
  };
}
