import type { Unit } from '../forces.ts';
import { MAX_UNITS_PER_ORDER, type Order, type Posture, type Task } from '../orders/order.ts';
import type { Situation } from '../view/situation.ts';

/** A bot's desk for one turn: which units still want a job, and the orders written so far. */
export class Staff {
  readonly orders: Order[] = [];
  private readonly unassigned: Set<Unit>;
  private readonly groups = new Map<string, number[]>();

  constructor(readonly situation: Situation) {
    this.unassigned = new Set(situation.view.forces.units.filter((unit) => !unit.withdrawing));
  }

  get free(): Unit[] {
    return [...this.unassigned];
  }

  /** Gives a unit its job. Only what changes is ordered, and like orders are merged into one. */
  assign(unit: Unit, task: Task | null, posture: Posture | null = unit.posture): void {
    this.unassigned.delete(unit);
    if (!isSame(unit.task, task)) this.write(unit, { kind: 'task', units: [], task });
    if (!isSame(unit.posture, posture)) this.write(unit, { kind: 'posture', units: [], posture });
  }

  private write(unit: Unit, order: Extract<Order, { units: number[] }>): void {
    const key = JSON.stringify(order);
    let group = this.groups.get(key);
    if (!group || group.length === MAX_UNITS_PER_ORDER) {
      this.groups.set(key, (group = order.units));
      this.orders.push(order);
    }
    group.push(unit.id);
  }
}

function isSame(a: Task | Posture | null, b: Task | Posture | null): boolean {
  const fields = (aim: Task | Posture | null): string =>
    JSON.stringify(aim, ['kind', 'hex', 'contact']);
  return fields(a) === fields(b);
}
