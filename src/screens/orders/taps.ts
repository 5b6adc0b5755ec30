import { findUnit, type Unit } from '#core/forces.ts';
import type { Hex } from '#core/grid.ts';
import { checkOrder } from '#core/orders/check.ts';
import type { Order, Task } from '#core/orders/order.ts';
import type { Situation } from '#core/view/situation.ts';
import type { Pick } from '../../board/layout.ts';
import { hexOfFocus, onHex, onUnits, unitsIn, type Focus } from './focus.ts';

/** What a player means by a tap: some orders, or else something new to attend to. */
export type Meaning = { orders: Order[] } | { focus: Focus | undefined };

export function readTap(
  situation: Situation,
  focus: Focus | undefined,
  pick: Pick,
  withShift = false,
): Meaning {
  const { hex, id, city } = pick;
  const held = focus?.done ? undefined : focus;
  const tapped = id === undefined ? undefined : findUnit(situation.view.forces, id);
  const unit = tapped ?? situation.unitAt[hex];
  if (held?.kind === 'units' && unit && (withShift || held.gathering)) {
    const others = held.ids.filter((other) => other !== unit.id);
    const ids = others.length < held.ids.length ? others : [...others, unit.id];
    return { focus: onUnits(ids, held.gathering) };
  }

  const thing = thingAt(situation, pick, tapped);
  const isGroup = held?.kind === 'units' && held.ids.length > 1;
  if (held && !isGroup && (hexOfFocus(situation, held) === hex || isSame(held, thing))) {
    // Tapping one hex again goes through all that is on it, and then lets go.
    const things = thingsAt(situation, hexOfFocus(situation, held) ?? hex);
    const isAimed = (tapped ?? city) !== undefined && !isSame(held, thing);
    return { focus: isAimed ? thing : things.at(things.findIndex((one) => isSame(one, held)) + 1) };
  }
  if (held?.kind === 'units') {
    const orders = ordersToSend(situation, unitsIn(situation, held), hex);
    if (orders.length > 0) return { orders };
  }
  const isOpenGround = !situation.contactAt(hex) && thing.kind === 'place';
  if (held?.kind === 'city' && (isOpenGround || situation.isForeignCity(hex))) {
    return { orders: [rallyOrder(held.hex, hex)] };
  }
  return { focus: thing };
}

export function rallyOrder(city: Hex, hex: Hex | undefined): Order {
  return { kind: 'rally', city, posture: hex === undefined ? null : { kind: 'advance', hex } };
}

/** Sends those of the units that can go. If none can, the order is one whose refusal will say why. */
export function ordersToSend(situation: Situation, units: readonly Unit[], hex: Hex): Order[] {
  const wishes = units.flatMap((unit) => {
    const task = taskFor(situation, unit, hex);
    return task ? [{ kind: 'task' as const, units: [unit.id], task }] : [];
  });
  const byKind = new Map<Task['kind'], (typeof wishes)[number]>();
  for (const wish of wishes.filter((wish) => !checkOrder(situation.view, wish))) {
    const order = byKind.get(wish.task.kind);
    if (order) order.units.push(...wish.units);
    else byKind.set(wish.task.kind, wish);
  }
  return byKind.size > 0 ? [...byKind.values()] : wishes.slice(0, 1);
}

/** Nothing, if a tap there is meant to select another unit. */
function taskFor(situation: Situation, unit: Unit, hex: Hex): Task | undefined {
  const { domain } = situation.rules.units[unit.type];
  const enemy = situation.enemyAt[hex];
  if (enemy) return { kind: 'attack', hex, contact: enemy.id };
  if (domain !== 'land' && situation.isOwnCity(hex)) {
    return { kind: domain === 'air' ? 'rebase' : 'move', hex };
  }
  if (situation.unitAt[hex] || situation.isOffLimits(hex)) return undefined;
  return { kind: domain === 'air' ? 'strike' : 'move', hex };
}

function thingAt(situation: Situation, { hex, city }: Pick, tapped: Unit | undefined): Focus {
  if (tapped) return { kind: 'units', ids: [tapped.id] };
  const isCity = city !== undefined && situation.isOwnCity(city);
  return isCity ? onHex(situation, city) : thingsAt(situation, hex)[0];
}

function thingsAt(situation: Situation, hex: Hex): Focus[] {
  const alone = ({ id }: Unit): Focus => ({ kind: 'units', ids: [id] });
  const holder = situation.unitAt[hex];
  if (holder && !situation.isOwnCity(hex)) return [alone(holder)];
  const berthed = situation.berthedAt(hex).map(alone);
  return [...(holder ? [alone(holder)] : []), onHex(situation, hex), ...berthed];
}

function isSame(a: Focus, b: Focus): boolean {
  if (a.kind === 'units' || b.kind === 'units') {
    return a.kind === 'units' && b.kind === 'units' && a.ids[0] === b.ids[0];
  }
  return a.hex === b.hex;
}
