import { supplyCap, supplyUsed, type OwnCity } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { UNIT_TYPES, type UnitType } from '../rules/ruleset.ts';
import { isGround, isPort, Terrain } from '../terrain.ts';
import type { Situation } from './situation.ts';

export type Stoppage = 'besieged' | 'noSupply' | 'noRoom';

/** A city with an enemy land unit beside it neither builds nor mends. */
export function isBesieged(situation: Situation, city: Hex): boolean {
  return situation.isBesideEnemy(city);
}

export function spareSupply({ rules, view }: Situation): number {
  return supplyCap(rules, view.forces) - supplyUsed(rules, view.forces);
}

export function buildableAt({ rules, grid, terrain }: Situation, city: Hex): UnitType[] {
  return UNIT_TYPES.filter(
    (type) => rules.units[type].domain !== 'sea' || isPort(grid, terrain, city),
  );
}

/** How long a city would take over a type, counting the work that it has done. */
export function turnsToBuild({ rules }: Situation, city: OwnCity, type: UnitType): number {
  return Math.max(1, rules.units[type].buildTurns - city.progress);
}

/** Where a city's next unit would be: in it, or else beside it. An aircraft has only its berth. */
export function musterHex(situation: Situation, city: Hex, type: UnitType): Hex | undefined {
  const { grid, terrain, rules } = situation;
  const { domain } = rules.units[type];
  if (situation.hasBerth(city, type)) return city;
  if (domain === 'air') return undefined;
  return grid.within(city, 1).find((hex) => {
    const suits = domain === 'sea' ? terrain[hex] === Terrain.Sea : isGround(terrain[hex]);
    return suits && !situation.unitAt[hex] && !situation.contactAt(hex);
  });
}

/** Why a city could not turn out its unit as things stand, if it could not. */
export function stoppageAt(
  situation: Situation,
  city: OwnCity,
  supply: number = spareSupply(situation),
): Stoppage | undefined {
  if (isBesieged(situation, city.hex)) return 'besieged';
  if (situation.rules.units[city.builds].supply > supply) return 'noSupply';
  return musterHex(situation, city.hex, city.builds) === undefined ? 'noRoom' : undefined;
}
