import type { Unit } from '../forces.ts';
import { lowest } from '../pick.ts';
import { isBesieged } from '../view/production.ts';
import type { Staff } from './staff.ts';

/** Against fewer than this a garrison may sally. Against more, one would slip in behind it. */
const RAIDERS_TO_HOLD_FAST = 3;
/** How far a wounded unit will go to mend, in turns. */
const TURNS_TO_REST = 1.5;

/** Puts a unit in each city that an enemy could walk into this turn, if one can get there. */
export function garrison(staff: Staff): void {
  const { situation, intel } = staff;
  for (const { hex } of situation.view.forces.cities) {
    const raiders = intel.raidersOf(hex).length;
    if (raiders === 0) continue;
    const inTime = (unit: Unit): number => {
      const turns = intel.turnsTo(unit, hex);
      return turns > 1 ? Infinity : turns;
    };
    const unit = lowest(staff.capturers(), inTime);
    if (unit)
      staff.setPosture(unit, { kind: raiders < RAIDERS_TO_HOLD_FAST ? 'advance' : 'guard', hex });
  }
}

/** Sends those at half strength or less to mend, if a city where they can is near. */
export function rest(staff: Staff): void {
  const { situation, intel } = staff;
  const havens = situation.view.forces.cities.filter(({ hex }) => !isBesieged(situation, hex));
  for (const unit of staff.free('land')) {
    if (2 * unit.hitPoints > situation.rules.hitPoints) continue;
    const haven = lowest(havens, ({ hex }) => intel.turnsTo(unit, hex));
    if (haven && intel.turnsTo(unit, haven.hex) <= TURNS_TO_REST) {
      staff.setPosture(unit, { kind: 'guard', hex: haven.hex });
    }
  }
}
