import type { Hex } from './grid.ts';
import type { Fallback, Posture, Reaction, Stance, Task } from './orders/order.ts';
import type { Ruleset, UnitType } from './rules/ruleset.ts';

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
}

/** All that a seat commands, and all that its orders can change. */
export interface Forces {
  /** In order of id. */
  units: Unit[];
  cities: OwnCity[];
  fallback: Fallback;
  conceding: boolean;
  unitsRaised: number;
}

export function newForces(): Forces {
  return { units: [], cities: [], fallback: 'expand', conceding: false, unitsRaised: 0 };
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
    stance: 'aggressive',
    reaction: 'withdraw',
    task: null,
    posture: birth.posture,
  };
  forces.units.push(unit);
  return unit;
}

export function copyForces(forces: Forces): Forces {
  return {
    ...forces,
    units: forces.units.map((unit) => ({ ...unit })),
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

export function supplyCap(rules: Ruleset, { cities }: Forces): number {
  return rules.baseSupply + rules.supplyPerCity * cities.length;
}
