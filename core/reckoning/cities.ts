import type { Field } from '../cascade/field.ts';
import { raiseUnit, type Unit } from '../forces.ts';
import { isBesieged, musterHex, spareSupply, stoppageAt } from '../view/production.ts';

/** Mends the units in and beside a seat's cities. */
export function mend(field: Field, seat: number): void {
  const { rules, grid } = field;
  const situation = field.situationOf(seat);
  const wounded = new Set<Unit>();
  for (const city of situation.view.forces.cities) {
    if (isBesieged(situation, city.hex)) continue;
    const near = grid.within(city.hex, 1).map((hex) => situation.unitAt[hex]);
    for (const unit of [...near, ...situation.berthedAt(city.hex)]) {
      if (unit && unit.hitPoints < rules.hitPoints) wounded.add(unit);
    }
  }
  for (const unit of wounded) {
    unit.hitPoints = Math.min(rules.hitPoints, unit.hitPoints + rules.mendPerTurn);
    if (unit.hitPoints >= rules.returnAtHitPoints) unit.withdrawing = false;
    field.changed(unit);
  }
}

/** Does a turn's work in a seat's cities. A finished unit waits for supply and for room. */
export function build(field: Field, seat: number): void {
  const { rules, turn } = field.state;
  const situation = field.situationOf(seat);
  const { forces } = situation.view;
  let supply = spareSupply(situation);
  for (const city of forces.cities) {
    const { builds: type, hex: bornHex, rally: posture } = city;
    const stoppage = stoppageAt(situation, city, supply);
    if (stoppage === 'besieged' || city.project) continue;
    city.progress = Math.min(city.progress + 1, rules.units[type].buildTurns);
    const hex = musterHex(situation, bornHex, type);
    if (stoppage || hex === undefined || city.progress < rules.units[type].buildTurns) continue;
    city.progress = 0;
    supply -= rules.units[type].supply;
    field.deploy(raiseUnit(rules, forces, { seat, type, hex, bornTurn: turn, bornHex, posture }));
  }
}
