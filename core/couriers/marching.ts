import type { Briefing } from '../cascade/briefing.ts';
import type { Field } from '../cascade/field.ts';
import { failTask } from '../cascade/tasks.ts';
import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { Task } from '../orders/order.ts';
import { assignErrands, type Errands } from '../view/errands.ts';
import { missionOf, type Mission } from '../view/mission.ts';
import { Situation } from '../view/situation.ts';
import type { Office } from './office.ts';
import { keyOf } from './satchel.ts';

/** An id that no Contact has. */
const NOBODY = 0;

/** An attack as it was ordered, and the Task that stands for it on the spot. */
interface Hunt {
  readonly key: number;
  readonly hex: Hex;
  readonly standIn: Task;
}

/**
 * Orders as they reach a seat's units. Where to go is decided from the capital's map, just as the
 * player was shown; a unit uses its own eyes only for what is near it.
 */
export class Marching implements Briefing {
  readonly errands: Errands;
  private readonly home: Situation;
  private readonly spot: Situation;
  private readonly sorties = new Map<Unit, Mission & { base: Hex }>();
  private readonly hunts = new Map<Unit, Hunt>();

  constructor(
    private readonly office: Office,
    private readonly field: Field,
  ) {
    const spot = (this.spot = field.situationOf(office.seat));
    this.home = new Situation(office.view);
    const { rules, forces } = spot.view;
    this.errands = this.shareErrands();
    for (const unit of forces.units) {
      if (rules.units[unit.type].domain === 'air')
        this.sorties.set(unit, { ...missionOf(this.home, unit), base: unit.hex });
    }
    this.sendHunters();
  }

  missionOf(unit: Unit): Mission {
    const { spot, office } = this;
    const [seen, shown] = [missionOf(spot, unit), this.sorties.get(unit)];
    const isOwnAffair = seen.level === 'reaction' || unit.task?.kind === 'rebase';
    const isInTouch = seen.target !== undefined && office.bureau.lags[seen.target.hex] === 0;
    if (shown?.base !== unit.hex || isOwnAffair || isInTouch) return seen;
    const { level, goal, rebases } = shown;
    return { level, goal: rebases && !spot.hasBerth(goal, unit.type) ? unit.hex : goal, rebases };
  }

  /** Once the turn's reports are in, puts each unfinished attack back in the capital's terms. */
  debrief(): void {
    if (this.hunts.size === 0) return;
    const home = new Situation(this.office.view);
    const { keys, knowledge } = this.office.headquarters;
    const known = new Map(keys.map((key, index) => [key, knowledge.contacts[index]]));
    for (const [unit, { key, hex, standIn }] of this.hunts) {
      if (unit.task !== standIn && unit.task?.kind !== 'attack') continue;
      const target = known.get(key);
      if (target && home.isEnemy(target))
        unit.task = { kind: 'attack', hex: target.hex, contact: target.id };
      else unit.task = target || this.sorties.has(unit) ? null : { kind: 'move', hex };
    }
  }

  private shareErrands(): Errands {
    const { grid, rules, view } = this.spot;
    const { lags } = this.office.bureau;
    const [errands, seen] = [new Map(assignErrands(this.home)), assignErrands(this.spot)];
    for (const { id, type, hex } of view.forces.units) {
      const place = seen.get(id);
      if (place === undefined || lags[hex] + lags[place] === 0) continue;
      const { move, sight } = rules.units[type];
      if (grid.distance(hex, place) <= move + sight) errands.set(id, place);
    }
    return errands;
  }

  /** A unit that is near its quarry goes by what it sees. One that is not marches to where it was reported. */
  private sendHunters(): void {
    const { home, spot, office } = this;
    const { keys, knowledge } = office.headquarters;
    const keysById = new Map(knowledge.contacts.map(({ id }, index) => [id, keys[index]]));
    const tracked = new Map([...spot.contacts.keys()].map((id) => [keyOf(office.seat, id), id]));
    for (const unit of spot.view.forces.units) {
      if (unit.task?.kind !== 'attack') continue;
      const [target, key] = [home.contacts.get(unit.task.contact), keysById.get(unit.task.contact)];
      unit.task = null;
      if (target && !home.isEnemy(target)) failTask(this.field, unit, 'atPeace');
      if (!target || key === undefined || !home.isEnemy(target)) continue;
      const { hex } = target;
      const { move, range } = spot.rules.units[unit.type];
      const isFar = spot.grid.distance(unit.hex, hex) > move + range && !this.sorties.has(unit);
      const contact = tracked.get(key) ?? spot.enemyAt[hex]?.id ?? NOBODY;
      unit.task = isFar ? { kind: 'move', hex } : { kind: 'attack', hex, contact };
      this.hunts.set(unit, { key, hex, standIn: unit.task });
    }
  }
}
