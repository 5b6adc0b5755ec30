import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { Contact } from '../view/knowledge.ts';
import type { Mission } from '../view/mission.ts';
import { bestOf, strikesNear } from '../view/targets.ts';
import type { Field } from './field.ts';
import { fight } from './fight.ts';
import { failTask, finishTask, slippedAway } from './tasks.ts';

/** The air during one Cascade: sorties, changes of base, and the fighters that wait for them. */
export class Sky {
  /** In order of activation. A fighter that began the turn with a Task is not among them. */
  private readonly onCall: Set<Unit>;

  constructor(
    private readonly field: Field,
    units: readonly Unit[],
  ) {
    const waits = ({ type, task, stance }: Unit): boolean =>
      field.rules.units[type].intercepts && task === null && stance !== 'evasive';
    this.onCall = new Set(units.filter(waits));
  }

  /** An aircraft's moment in the Cascade. */
  activate(unit: Unit, mission: Mission): void {
    const base = unit.hex;
    if (mission.goal !== base) {
      if (mission.rebases) this.field.move(unit, [mission.goal]);
      else this.flySortie(unit, mission);
    }
    if (unit.hitPoints > 0 && mission.level === 'task') this.reviewTask(unit, base);
  }

  private flySortie(unit: Unit, mission: Mission): void {
    const { field } = this;
    const base = unit.hex;
    field.aloft.add(unit);
    for (const hex of field.grid.line(base, mission.goal)) {
      field.move(unit, [hex]);
      this.intercept(unit);
      if (unit.hitPoints === 0) return;
      if (unit.withdrawing) return this.land(unit, base);
    }
    const target = this.chooseTarget(unit, mission);
    const defender = target && field.unitAt[target.hex];
    if (defender) fight(field, unit, defender);
    this.land(unit, base);
  }

  private chooseTarget(unit: Unit, { level, goal, target }: Mission): Contact | undefined {
    const situation = this.field.situationOf(unit.seat);
    const below = strikesNear(situation, unit, goal, 1);
    const intended = below.find((attack) => attack.target.id === target?.id);
    const willing = level === 'task' || unit.stance === 'aggressive';
    return (intended ?? (willing ? bestOf(situation, below) : undefined))?.target;
  }

  /** Sends up the first enemy fighter that is on call near enough to where an aircraft now is. */
  private intercept(intruder: Unit): void {
    const { field } = this;
    for (const fighter of this.onCall) {
      const base = fighter.hex;
      if (field.grid.distance(base, intruder.hex) > field.rules.interceptRadius) continue;
      if (fighter.hitPoints === 0 || fighter.withdrawing) continue;
      if (!field.situationOf(fighter.seat).isAtWarWith(intruder.seat)) continue;
      this.onCall.delete(fighter);
      field.aloft.add(fighter);
      field.move(fighter, [intruder.hex]);
      fight(field, fighter, intruder);
      return this.land(fighter, base);
    }
  }

  private land(unit: Unit, base: Hex): void {
    if (unit.hitPoints === 0) return;
    this.field.aloft.delete(unit);
    this.field.move(unit, [base]);
  }

  private reviewTask(unit: Unit, base: Hex): void {
    const { field } = this;
    const { task } = unit;
    if (task?.kind === 'rebase') {
      if (unit.hex === task.hex) finishTask(unit, task.hex);
      else if (unit.hex === base) failTask(field, unit, 'noRoom');
    } else if (task?.kind === 'attack') {
      const target = field.situationOf(unit.seat).contacts.get(task.contact);
      const radius = field.rules.units[unit.type].move;
      if (target && field.grid.distance(base, target.hex) <= radius)
        unit.task = { ...task, hex: target.hex };
      else if (target || slippedAway(field, unit, task.contact))
        failTask(field, unit, 'targetLost');
      else unit.task = null;
    } else {
      unit.task = null;
    }
  }
}
