import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { givesCover, Terrain } from '../terrain.ts';
import { Mover } from '../view/mover.ts';
import { powerOf } from './intel.ts';
import type { Staff } from './staff.ts';

/** A wave's first units wait this many turns short of the city, if its last are well behind. */
const STAGING_TURNS = 2;
const SLACK_TURNS = 1;

/** A unit on its way to a city. */
interface Marcher {
  readonly unit: Unit;
  readonly turns: number;
}

/**
 * Sends each unit at the nearest enemy city, or out to find one. A bot that masses holds back those
 * that would reach a defended city long before enough others could.
 */
export function advance(staff: Staff, masses: boolean): void {
  const { intel } = staff;
  const waves = new Map<Hex, Marcher[]>();
  for (const unit of staff.free('land')) {
    const city = lowest(intel.enemyCities, ({ hex }) => intel.turnsTo(unit, hex))?.hex;
    if (city === undefined) staff.setPosture(unit, { kind: 'explore' });
    else waves.set(city, [...(waves.get(city) ?? []), { unit, turns: intel.turnsTo(unit, city) }]);
  }
  for (const [city, wave] of waves) {
    const ready = masses ? turnsToStrength(staff, city, wave) : 0;
    for (const { unit, turns } of wave) {
      const isEarly = turns <= STAGING_TURNS && turns < ready - SLACK_TURNS;
      const post = isEarly ? waitingPlace(staff, unit) : undefined;
      staff.setPosture(
        unit,
        post === undefined ? { kind: 'advance', hex: city } : { kind: 'guard', hex: post },
      );
    }
  }
}

/** How soon enough of a wave could be at a city to match its defenders; or all of it, if that is not enough. */
function turnsToStrength({ situation, intel }: Staff, city: Hex, wave: readonly Marcher[]): number {
  let needed = intel.enemyPowerNear(city, 1);
  let ready = 0;
  for (const { unit, turns } of wave.toSorted((a, b) => a.turns - b.turns)) {
    if (needed <= 0) break;
    needed -= powerOf(situation.rules, unit);
    ready = turns;
  }
  return ready;
}

/** Cover within a step, if there is any. A convoy has nowhere safe to wait. */
function waitingPlace({ situation }: Staff, unit: Unit): Hex | undefined {
  const { terrain } = situation;
  if (terrain[unit.hex] === Terrain.Sea) return undefined;
  if (unit.dugIn) return unit.hex;
  return new Mover(situation, unit).reach(1).find((hex) => givesCover(terrain[hex])) ?? unit.hex;
}
