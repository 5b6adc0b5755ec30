import { supplyCap, supplyUsed, type OwnCity } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { isGround } from '../terrain.ts';
import type { Situation } from './situation.ts';

export type Stoppage = 'besieged' | 'noSupply' | 'noRoom';

/** A city with an enemy beside it neither builds nor mends. */
export function isBesieged(situation: Situation, city: Hex): boolean {
  return situation.isBesideEnemy(city);
}

export function spareSupply({ rules, view }: Situation): number {
  return supplyCap(rules, view.forces) - supplyUsed(rules, view.forces);
}

/** Where a city's next unit would stand: in it, or else beside it. */
export function musterHex(situation: Situation, city: Hex): Hex | undefined {
  const { grid, terrain, unitAt } = situation;
  return grid.within(city, 1).find((hex) => isGround(terrain[hex]) && !unitAt[hex]);
}

/** Why a city could not turn out its unit as things stand, if it could not. */
export function stoppageAt(
  situation: Situation,
  city: OwnCity,
  supply: number = spareSupply(situation),
): Stoppage | undefined {
  if (isBesieged(situation, city.hex)) return 'besieged';
  if (situation.rules.units[city.builds].supply > supply) return 'noSupply';
  return musterHex(situation, city.hex) === undefined ? 'noRoom' : undefined;
}
