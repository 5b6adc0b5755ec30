import type { Unit } from '../forces.ts';
import { MAX_UNITS_PER_ORDER, type Order, type Posture, type Task } from '../orders/order.ts';
import type { Domain } from '../rules/ruleset.ts';
import type { Situation } from '../view/situation.ts';
import { Intel } from './intel.ts';
import type { Skills } from './levels.ts';

interface Job {
  readonly task: Task | null;
  readonly posture: Posture | null;
}

/** A bot's desk for one turn: the job that each unit has been given, and who still wants one. */
export class Staff {
  readonly intel: Intel;
  private readonly jobs = new Map<Unit, Job>();

  constructor(
    readonly situation: Situation,
    { crossingTurns }: Skills,
  ) {
    this.intel = new Intel(situation, crossingTurns);
  }

  /** The units still without a job: all of them, or those of one domain. */
  free(domain?: Domain): Unit[] {
    const { rules, view } = this.situation;
    return view.forces.units.filter(
      (unit) => !this.jobs.has(unit) && (!domain || rules.units[unit.type].domain === domain),
    );
  }

  capturers(): Unit[] {
    return this.free().filter(({ type }) => this.situation.rules.units[type].captures);
  }

  setTask(unit: Unit, task: Task): void {
    this.jobs.set(unit, { task, posture: unit.posture });
  }

  setPosture(unit: Unit, posture: Posture): void {
    this.jobs.set(unit, { task: null, posture });
  }

  /** Only what has changed is ordered, and like orders are merged into one. */
  orders(): Order[] {
    const orders: Order[] = [];
    const groups = new Map<string, number[]>();
    const write = (unit: Unit, order: Extract<Order, { units: number[] }>): void => {
      const key = JSON.stringify(order);
      let group = groups.get(key);
      if (!group || group.length === MAX_UNITS_PER_ORDER) {
        groups.set(key, (group = order.units));
        orders.push(order);
      }
      group.push(unit.id);
    };
    for (const [unit, { task, posture }] of this.jobs) {
      // A fresh order also calls off a withdrawal, which the bot would rather judge for itself.
      if (unit.withdrawing || !isSame(unit.task, task))
        write(unit, { kind: 'task', units: [], task });
      if (!isSame(unit.posture, posture)) write(unit, { kind: 'posture', units: [], posture });
    }
    return orders;
  }
}

function isSame(a: Task | Posture | null, b: Task | Posture | null): boolean {
  const fields = (aim: Task | Posture | null): string =>
    JSON.stringify(aim, ['kind', 'hex', 'contact']);
  return fields(a) === fields(b);
}
