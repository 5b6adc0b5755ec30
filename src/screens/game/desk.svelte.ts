import type { Hex } from '#core/grid.ts';
import { withOrders } from '#core/orders/apply.ts';
import { checkOrder, isInPlay } from '#core/orders/check.ts';
import type { Order, Task } from '#core/orders/order.ts';
import { assignErrands } from '#core/view/errands.ts';
import { Mover } from '#core/view/mover.ts';
import { planFor, type Plan } from '#core/view/plan.ts';
import { Situation } from '#core/view/situation.ts';
import { attacksFrom, firingPositions } from '#core/view/targets.ts';
import type { PlayerView } from '#core/view/view.ts';
import type { Marks } from '../../board/marks.ts';
import { toasts } from '../toasts.svelte.ts';
import { REFUSALS } from '../words/status.ts';

/** What the player is attending to, and so what the next tap on the map means. */
export type Focus =
  | { kind: 'hex'; hex: Hex }
  | { kind: 'rally'; hex: Hex }
  /** A unit has just been sent off. It is no longer selected, so a stray tap cannot redirect it. */
  | { kind: 'ordered'; hex: Hex; undo: Order };

interface Source {
  view(): PlayerView;
  orders(): readonly Order[];
  send(...orders: Order[]): void;
}

/** Turns taps into orders, and a view with its orders into the plan that the board shows. */
export class Desk {
  focus: Focus | undefined = $state.raw();
  private lastVisited = 0;

  constructor(private readonly source: Source) {}

  readonly situation: Situation = $derived.by(() => {
    const view = this.source.view();
    return new Situation({ ...view, forces: withOrders(view.forces, this.source.orders()) });
  });

  readonly plans: readonly Plan[] = $derived.by(() => {
    const { situation } = this;
    if (!isInPlay(situation.view, situation.view.seat)) return [];
    const errands = assignErrands(situation);
    return situation.view.forces.units.map((unit) => planFor(situation, unit, errands));
  });

  readonly idle: readonly Plan[] = $derived(this.plans.filter(({ idle }) => idle));

  /** The plan of the player's own unit on the hex in focus. */
  readonly plan: Plan | undefined = $derived(
    this.plans.find(({ unit }) => unit.hex === this.focus?.hex),
  );

  readonly marks: Marks = $derived.by(() => {
    const { focus, plan, plans, situation } = this;
    const selected = focus && focus.kind !== 'ordered' ? focus.hex : null;
    if (focus?.kind !== 'hex' || !plan) return { selected, reach: [], targets: [], plans };
    const mover = new Mover(situation, plan.unit);
    const targets = attacksFrom(mover, firingPositions(mover)).map(({ target }) => target.hex);
    return { selected, reach: mover.reach(), targets, plans };
  });

  tap(hex: Hex | undefined): void {
    const { focus, plan, situation } = this;
    if (hex === undefined || (focus?.kind === 'hex' && focus.hex === hex)) {
      this.focus = undefined;
    } else if (focus?.kind === 'rally') {
      const posture = hex === focus.hex ? null : ({ kind: 'advance', hex } as const);
      if (this.give({ kind: 'rally', city: focus.hex, posture }))
        this.focus = { ...focus, kind: 'hex' };
    } else if (focus?.kind === 'hex' && plan && !situation.unitAt[hex]) {
      const contact = situation.contactAt[hex];
      this.dispatch(
        plan,
        contact ? { kind: 'attack', hex, contact: contact.id } : { kind: 'move', hex },
      );
    } else {
      this.focus = { kind: 'hex', hex };
    }
  }

  /** Selects the next idle unit, or the next of any kind if none is, and returns its hex. */
  selectNext(): Hex | undefined {
    const units = (this.idle.length > 0 ? this.idle : this.plans).map(({ unit }) => unit);
    const unit = units.find(({ id }) => id > this.lastVisited) ?? units.at(0);
    if (!unit) return undefined;
    this.lastVisited = unit.id;
    this.focus = { kind: 'hex', hex: unit.hex };
    return unit.hex;
  }

  /** Sends orders if they are legal, and otherwise says why not. */
  give(...orders: Order[]): boolean {
    const fault = orders.map((order) => checkOrder(this.situation.view, order)).find(Boolean);
    if (fault) toasts.show(REFUSALS[fault]);
    else this.source.send(...orders);
    return !fault;
  }

  private dispatch({ unit }: Plan, task: Task): void {
    const units = [unit.id];
    if (!this.give({ kind: 'task', units, task })) return;
    this.focus = { kind: 'ordered', hex: unit.hex, undo: { kind: 'task', units, task: unit.task } };
  }
}
