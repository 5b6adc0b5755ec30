import { findUnit, type Unit } from '#core/forces.ts';
import type { Hex } from '#core/grid.ts';
import { withOrders } from '#core/orders/apply.ts';
import { checkOrder } from '#core/orders/check.ts';
import type { Order, Task } from '#core/orders/order.ts';
import { dispatchOf, type DispatchItem } from '#core/view/dispatch.ts';
import { optionsFor, plansFor, type Plan } from '#core/view/plan.ts';
import { isInPlay } from '#core/view/sides.ts';
import { Situation } from '#core/view/situation.ts';
import type { PlayerView } from '#core/view/view.ts';
import { NO_MARKS, type Marks } from '../../board/marks.ts';
import { toasts } from '../toasts.svelte.ts';
import { REFUSALS } from '../words/status.ts';
import { taskForTap } from './taps.ts';

/** What the player is attending to, and so what the next tap on the map means. */
export type Focus = { hex: Hex; unit?: number } & (
  | { kind: 'selected' | 'rally' }
  /** A unit has just been sent off. It is no longer selected, so a stray tap cannot redirect it. */
  | { kind: 'ordered'; undo: Order }
);

interface Source {
  view(): PlayerView;
  orders(): readonly Order[];
  send(...orders: Order[]): void;
}

/** Turns taps into orders, and a view with its orders into the plan that the board shows. */
export class Desk {
  focus: Focus | undefined = $state.raw();
  cursor: Hex | null = $state(null);
  private visited = { turn: 0, ids: [] as number[] };

  constructor(private readonly source: Source) {}

  /** Every receipt and commit mark brings a fresh copy. As text, the same orders replan nothing. */
  private readonly ordersText: string = $derived.by(() => JSON.stringify(this.source.orders()));

  readonly situation: Situation = $derived.by(() => {
    const view = this.source.view();
    const orders = JSON.parse(this.ordersText) as Order[];
    return new Situation({ ...view, forces: withOrders(view.forces, orders) });
  });

  readonly plans: readonly Plan[] = $derived.by(() => {
    const { view } = this.situation;
    return isInPlay(view, view.seat) ? plansFor(view) : [];
  });

  readonly dispatch: readonly DispatchItem[] = $derived(dispatchOf(this.situation, this.plans));
  readonly idle: readonly Plan[] = $derived(this.plans.filter(({ idle }) => idle));

  /** The plan of the unit in focus. */
  readonly plan: Plan | undefined = $derived(
    this.plans.find(({ unit }) => unit.id === this.focus?.unit),
  );

  readonly marks: Marks = $derived.by(() => {
    const { focus, plan, plans, situation } = this;
    const standing = {
      ...NO_MARKS,
      plans,
      cities: situation.view.forces.cities,
      seat: situation.view.seat,
    };
    if (!focus || focus.kind === 'ordered') return standing;
    const marks = { ...standing, selected: focus.hex };
    if (!plan) return marks;
    const { reach, targets } = optionsFor(situation, plan.unit);
    return { ...marks, unit: plan.unit.id, reach, targets: targets.map(({ hex }) => hex) };
  });

  tap(hex: Hex | undefined): void {
    const { focus, plan, situation } = this;
    if (hex === undefined || (focus?.kind === 'selected' && focus.hex === hex)) {
      this.focus = undefined;
    } else if (focus?.kind === 'rally') {
      const posture = hex === focus.hex ? null : ({ kind: 'advance', hex } as const);
      if (this.give({ kind: 'rally', city: focus.hex, posture })) this.select(focus.hex);
    } else {
      const task = focus?.kind === 'selected' && plan && taskForTap(situation, plan.unit, hex);
      if (task) this.setTask(plan.unit, task);
      else this.select(hex, situation.unitAt[hex]?.id);
    }
  }

  /** Selects a hex, and one of the player's units on it if an id is given. */
  select(hex: Hex, unit?: number): void {
    this.focus = { kind: 'selected', hex, unit };
    if (this.cursor !== null) this.cursor = hex;
  }

  /** Selects what a Dispatch item is about. */
  attendTo(item: DispatchItem): void {
    const unit = 'id' in item ? findUnit(this.situation.view.forces, item.id) : undefined;
    this.select(item.hex, unit?.id);
  }

  /** Selects a unit not yet visited this turn, an idle one if there is any, and returns its hex. */
  selectNext(): Hex | undefined {
    const { turn } = this.situation.view;
    const queue = [...this.idle, ...this.plans].map(({ unit }) => unit);
    const isDone =
      this.visited.turn !== turn || queue.every(({ id }) => this.visited.ids.includes(id));
    const ids = isDone ? [] : this.visited.ids;
    const unit = queue.find(({ id }) => !ids.includes(id));
    if (!unit) return undefined;
    this.visited = { turn, ids: [...ids, unit.id] };
    this.select(unit.hex, unit.id);
    return unit.hex;
  }

  /** Sends orders if they are legal, and otherwise says why not. */
  give(...orders: Order[]): boolean {
    const fault = orders.map((order) => checkOrder(this.situation.view, order)).find(Boolean);
    if (fault) toasts.show(REFUSALS[fault]);
    else this.source.send(...orders);
    return !fault;
  }

  private setTask({ id, hex, task: oldTask }: Unit, task: Task): void {
    const units = [id];
    // After a refusal too the unit is let go, since the next tap is seldom meant for it.
    this.focus = undefined;
    if (!this.give({ kind: 'task', units, task })) return;
    const undo: Order = { kind: 'task', units, task: oldTask };
    // A Task from an earlier turn may no longer be one that could be given.
    const canRestore = checkOrder(this.situation.view, undo) === undefined;
    this.focus = {
      kind: 'ordered',
      hex,
      unit: id,
      undo: canRestore ? undo : { ...undo, task: null },
    };
  }
}
