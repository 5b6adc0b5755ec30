import { copyForces, findUnit, type Forces, type OwnCity, type Unit } from '../forces.ts';
import { ordersInForce, type Order } from './order.ts';

/**
 * A copy of a seat's forces with checked orders written into their plans; the last write wins. The
 * board shows a player's plan with this, and the turn is resolved with it.
 */
export function withOrders(forces: Forces, orders: readonly Order[]): Forces {
  const planned = copyForces(forces);
  for (const order of ordersInForce(orders)) {
    if ('units' in order) {
      for (const id of order.units) {
        const unit = findUnit(planned, id);
        if (unit) orderUnit(unit, order);
      }
    } else if ('city' in order) {
      const city = planned.cities.find(({ hex }) => hex === order.city);
      if (city) orderCity(city, order);
    } else if (order.kind === 'fallback') {
      planned.fallback = order.fallback;
    } else if (order.kind === 'concede') {
      planned.conceding = order.concede;
    } else if (order.kind === 'vote') {
      planned.vote = order.accept;
    } else if (order.kind === 'envelope') {
      const { to, note } = order;
      const others = (planned.letters ?? []).filter((letter) => letter.to !== to);
      planned.letters = note ? [...others, { to, note }] : others;
    }
  }
  return planned;
}

function orderUnit(unit: Unit, order: Extract<Order, { units: number[] }>): void {
  if (order.kind === 'stance') {
    unit.stance = order.stance;
    return;
  }
  // A player who gives a wounded unit fresh orders has seen its wounds, and means them.
  unit.withdrawing = unit.stalled = false;
  if (order.kind === 'task') unit.task = order.task;
  else if (order.kind === 'posture') unit.posture = order.posture;
  else unit.reaction = order.reaction;
}

function orderCity(city: OwnCity, order: Extract<Order, { city: number }>): void {
  if (order.kind === 'rally') {
    city.rally = order.posture;
  } else if (order.kind === 'build') {
    city.builds = order.type;
    if (city.project) city.project = null;
  } else if (city.project?.work !== order.work) {
    city.project = { work: order.work, progress: 0 };
  }
}
