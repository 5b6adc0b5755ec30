import { findUnit } from '#core/forces.ts';
import type { Hex } from '#core/grid.ts';
import { withOrders } from '#core/orders/apply.ts';
import { checkOrder, type OrderFault } from '#core/orders/check.ts';
import { ordersInForce, type Order } from '#core/orders/order.ts';
import { dispatchOf, type DispatchItem } from '#core/view/dispatch.ts';
import { plansFor, type Plan } from '#core/view/plan.ts';
import { isInPlay } from '#core/view/sides.ts';
import { Situation } from '#core/view/situation.ts';
import type { PlayerView } from '#core/view/view.ts';
import type { Pick } from '../../board/layout.ts';
import type { Marks } from '../../board/marks.ts';
import { hexOfFocus, onHex, onUnits, type Focus } from './focus.ts';
import { marksFor } from './marks.ts';
import { readTap } from './taps.ts';

interface Source {
  view(): PlayerView;
  orders(): readonly Order[];
  send(orders: Order[]): void;
  refuse(fault: OrderFault): void;
}

/** Turns taps into orders, and a view with its orders into the plan that the board shows. */
export class Desk {
  focus: Focus | undefined = $state.raw();
  cursor: Hex | null = $state(null);
  hover: Hex | null = $state(null);
  /** The units that `selectNext` has been to this turn. */
  private visited: number[] = [];
  /** How things stood before each of this turn's actions, since one may be several orders. */
  private steps: { keep: number; focus: Focus | undefined }[] = [];

  constructor(private readonly source: Source) {}

  /** Every receipt and commit mark brings a fresh copy. As text, the same orders replan nothing. */
  private readonly ordersText: string = $derived.by(() =>
    JSON.stringify(ordersInForce(this.source.orders())),
  );
  readonly orders: readonly Order[] = $derived(JSON.parse(this.ordersText) as Order[]);

  readonly situation: Situation = $derived.by(
    () => new Situation(planned(this.source.view(), this.orders)),
  );

  readonly plans: readonly Plan[] = $derived.by(() => {
    const { view } = this.situation;
    return isInPlay(view, view.seat) ? plansFor(view) : [];
  });

  readonly dispatch: readonly DispatchItem[] = $derived(dispatchOf(this.situation, this.plans));
  readonly idle: readonly Plan[] = $derived(this.plans.filter(({ idle }) => idle));
  /** The plans of the units in focus. */
  readonly chosen: readonly Plan[] = $derived(this.plans.filter((plan) => this.isChosen(plan)));

  /** What a tap under the mouse or the cursor would make of the plans, if it would give an order. */
  readonly preview: readonly Plan[] | undefined = $derived.by(() => {
    const { situation, focus } = this;
    const hex = this.hover ?? this.cursor;
    if (hex === null || focus?.kind !== 'units') return undefined;
    const meaning = readTap(situation, focus, { hex });
    if (!('orders' in meaning) || this.faultIn(meaning.orders)) return undefined;
    return plansFor(planned(situation.view, meaning.orders));
  });

  private readonly settledMarks: Marks = $derived(marksFor(this.situation, this.plans, this.focus));
  readonly marks: Marks = $derived({
    ...this.settledMarks,
    plans: this.preview ?? this.plans,
    cursor: this.cursor,
  });

  get hex(): Hex | undefined {
    return hexOfFocus(this.situation, this.focus);
  }

  isChosen({ unit }: Plan): boolean {
    return this.focus?.kind === 'units' && this.focus.ids.includes(unit.id);
  }

  /** Forgets a turn that has closed. */
  clear(): void {
    this.focus = undefined;
    this.visited = [];
    this.steps = [];
  }

  tap(pick: Pick | undefined, withShift = false): void {
    const meaning = pick
      ? readTap(this.situation, this.focus, pick, withShift)
      : { focus: undefined };
    if ('orders' in meaning) this.conclude(...meaning.orders);
    else this.focus = meaning.focus;
  }

  select(focus: Focus | undefined): void {
    this.focus = focus;
    if (this.cursor !== null) this.cursor = this.hex ?? this.cursor;
  }

  /** Selects those of some pieces that are the player's own. */
  selectUnits(ids: readonly number[]): void {
    this.select(onUnits(ids.filter((id) => findUnit(this.situation.view.forces, id))));
  }

  selectIdle(): void {
    this.selectUnits(this.idle.map(({ unit }) => unit.id).reverse());
  }

  /** Selects what a Dispatch item is about. */
  attendTo(item: DispatchItem): void {
    if (item.kind === 'idle' && item.count > 1) this.selectIdle();
    else if (item.kind === 'idle' || item.kind === 'taskFailed') this.selectUnits([item.id]);
    else this.select(onHex(this.situation, item.hex));
  }

  /** Selects a unit not yet visited this turn: the idle first, and guards last. */
  selectNext(): void {
    const rank = ({ idle, unit }: Plan): number =>
      idle ? 0 : this.situation.postureOf(unit) === 'guard' ? 2 : 1;
    const queue = this.plans.toSorted((a, b) => rank(a) - rank(b)).map(({ unit }) => unit.id);
    if (queue.every((id) => this.visited.includes(id))) this.visited = [];
    const next = queue.filter((id) => !this.visited.includes(id)).slice(0, 1);
    this.visited.push(...next);
    this.selectUnits(next);
  }

  /** Sends orders if they are legal, and otherwise says why not. */
  give(...orders: Order[]): boolean {
    const fault = this.faultIn(orders);
    if (fault) {
      this.source.refuse(fault);
      return false;
    }
    this.steps.push({ keep: this.orders.length, focus: this.focus });
    this.source.send(orders);
    return true;
  }

  /** Gives orders to what is in focus, and lets it go: after a refusal too, since the next tap is seldom for it. */
  conclude(...orders: Order[]): void {
    const { focus } = this;
    this.focus = this.give(...orders) && focus ? { ...focus, done: true } : undefined;
  }

  /** Takes back the last action, and selects again whatever it was done to. */
  undo(): void {
    const { length } = this.orders;
    if (length === 0) return;
    const index = this.steps.findLastIndex(({ keep }) => keep < length);
    const step = index < 0 ? undefined : this.steps.splice(index)[0];
    this.source.send([{ kind: 'undo', keep: step?.keep ?? length - 1 }]);
    this.select(step?.focus && { ...step.focus, done: false });
  }

  private faultIn(orders: readonly Order[]): OrderFault | undefined {
    return orders.map((order) => checkOrder(this.situation.view, order)).find(Boolean);
  }
}

function planned(view: PlayerView, orders: readonly Order[]): PlayerView {
  return { ...view, forces: withOrders(view.forces, orders) };
}
