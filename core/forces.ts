import type { Note, Work } from './couriers/rules.ts';
import type { Hex } from './grid.ts';
import type { Fallback, Posture, Reaction, Stance, Task } from './orders/order.ts';
import type { Ruleset, UnitType } from './rules/ruleset.ts';
import { Terrain } from './terrain.ts';

export interface Unit {
  /** Counted per seat from 1, so that it says nothing of anyone else's army. */
  readonly id: number;
  readonly seat: number;
  readonly type: UnitType;
  /** When and where it was made: its name to the dice, which no other unit's birth can alter. */
  readonly bornTurn: number;
  readonly bornHex: Hex;
  hex: Hex;
  hitPoints: number;
  dugIn: boolean;
  /** Its Reaction has fired, and it is going home to mend. */
  withdrawing: boolean;
  /** Its Task got nowhere last turn. */
  stalled: boolean;
  /** For how many more Reckonings a submarine that has fought stays on the surface. */
  surfaced: number;
  stance: Stance;
  reaction: Reaction;
  task: Task | null;
  posture: Posture | null;
}

export interface OwnCity {
  readonly hex: Hex;
  builds: UnitType;
  /** Turns of work done, which carry over when the city changes what it builds. */
  progress: number;
  /** The first Posture of whatever it builds. */
  rally: Posture | null;
  /** With couriers: what it has built, and what it is building while its unit waits. */
  works?: readonly Work[];
  project?: { readonly work: Work; readonly progress: number } | null;
}

/** All that a seat commands, and all that its orders can change. */
export interface Forces {
  /** In order of id. */
  units: Unit[];
  cities: OwnCity[];
  fallback: Fallback;
  conceding: boolean;
  /** On the Verdict now offered. */
  vote: boolean | null;
  /** Feeds the units of a handicap, so that they do not hold production up. */
  readonly extraSupply: number;
  unitsRaised: number;
  /** With couriers: the envelopes that go out as the turn closes, one to a seat at most. */
  letters?: readonly { readonly to: number; readonly note: Note }[];
}

export function newForces(extraSupply = 0): Forces {
  const plan = { fallback: 'expand', conceding: false, vote: null } as const;
  return { units: [], cities: [], ...plan, extraSupply, unitsRaised: 0 };
}

export function newCity(hex: Hex): OwnCity {
  return { hex, builds: 'infantry', progress: 0, rally: null };
}

export function raiseUnit(
  rules: Ruleset,
  forces: Forces,
  birth: Pick<Unit, 'seat' | 'type' | 'hex' | 'bornTurn' | 'bornHex' | 'posture'>,
): Unit {
  const unit: Unit = {
    id: ++forces.unitsRaised,
    seat: birth.seat,
    type: birth.type,
    bornTurn: birth.bornTurn,
    bornHex: birth.bornHex,
    hex: birth.hex,
    hitPoints: rules.hitPoints,
    dugIn: false,
    withdrawing: false,
    stalled: false,
    surfaced: 0,
    stance: 'aggressive',
    reaction: 'withdraw',
    task: null,
    posture: birth.posture,
  };
  forces.units.push(unit);
  return unit;
}

/** Whether a unit takes up the hex that it is on. Aircraft, and ships in port, are berthed instead. */
export function holdsHex(rules: Ruleset, type: UnitType, terrain: number): boolean {
  const { domain } = rules.units[type];
  return domain === 'land' || (domain === 'sea' && terrain !== Terrain.City);
}

/** Spelled out because a spread gives its copy another hidden class, which slows the whole Cascade. */
function copyUnit(unit: Unit): Unit {
  const { id, seat, type, bornTurn, bornHex, hex, hitPoints, dugIn, withdrawing, stalled } = unit;
  const { surfaced, stance, reaction, task, posture } = unit;
  // prettier-ignore
  return {
    id, seat, type, bornTurn, bornHex, hex, hitPoints, dugIn, withdrawing, stalled,
    surfaced, stance, reaction, task, posture,
  };
}

export function copyForces(forces: Forces): Forces {
  return {
    ...forces,
    units: forces.units.map(copyUnit),
    cities: forces.cities.map((city) => ({ ...city })),
  };
}

export function findUnit({ units }: Forces, id: number): Unit | undefined {
  let low = 0;
  let high = units.length - 1;
  while (low <= high) {
    const middle = (low + high) >> 1;
    if (units[middle].id === id) return units[middle];
    if (units[middle].id < id) low = middle + 1;
    else high = middle - 1;
  }
  return undefined;
}

export function supplyUsed(rules: Ruleset, { units }: Forces): number {
  return units.reduce((used, { type }) => used + rules.units[type].supply, 0);
}

export function supplyCap(rules: Ruleset, { cities, extraSupply }: Forces): number {
  return rules.baseSupply + extraSupply + rules.supplyPerCity * cities.length;
}
