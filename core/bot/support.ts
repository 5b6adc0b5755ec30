import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { isPort } from '../terrain.ts';
import { nearestEnemyCity } from '../view/errands.ts';
import type { Staff } from './staff.ts';

/** How far a ship will turn aside to hunt. */
const HUNTING_RADIUS = 15;

/** Ships hunt what is afloat, and otherwise lie off an enemy port, to shell it or to blockade it. */
export function sail(staff: Staff): void {
  const { situation, intel } = staff;
  const { grid, terrain } = situation;
  const afloat = intel.threats.filter(({ domain }) => domain === 'sea');
  const ports = intel.enemyCities.filter(({ hex }) => isPort(grid, terrain, hex));
  for (const ship of staff.free('sea')) {
    const distance = ({ hex }: { hex: Hex }): number => grid.distance(ship.hex, hex);
    const prey = lowest(
      afloat.filter((threat) => distance(threat) <= HUNTING_RADIUS),
      distance,
    );
    const hex = (prey ?? lowest(ports, distance))?.hex;
    staff.setPosture(ship, hex === undefined ? { kind: 'explore' } : { kind: 'advance', hex });
  }
}

/** Aircraft with nothing to strike scout for the enemy's cities, and once those are known, move up. */
export function fly(staff: Staff): void {
  const { situation } = staff;
  const { grid, rules } = situation;
  for (const aircraft of staff.free('air')) {
    const { move, intercepts } = rules.units[aircraft.type];
    const front = nearestEnemyCity(situation, aircraft.hex);
    const isFar =
      front !== undefined && grid.distance(aircraft.hex, front) > (intercepts ? move : move - 2);
    staff.setPosture(aircraft, isFar ? { kind: 'advance', hex: front } : { kind: 'expand' });
  }
}
