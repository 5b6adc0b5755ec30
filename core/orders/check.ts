import type { Hex } from '../grid.ts';
import { findUnit } from '../forces.ts';
import { isGround, Terrain } from '../terrain.ts';
import type { PlayerView } from '../view/view.ts';
import type { Order, Posture, Task } from './order.ts';

export const ORDER_FAULTS = [
  'notInPlay',
  'notYourUnit',
  'notYourCity',
  'noSuchContact',
  'offTheMap',
  'impassable',
] as const;
export type OrderFault = (typeof ORDER_FAULTS)[number];

/**
 * Why an order is illegal, if it is. It is judged from the issuer's view alone, so a refusal can
 * tell them nothing new, and no order of the same turn changes the answer.
 */
export function checkOrder(view: PlayerView, order: Order): OrderFault | undefined {
  if (!isInPlay(view, view.seat)) return 'notInPlay';
  if ('units' in order && !order.units.every((id) => findUnit(view.forces, id))) {
    return 'notYourUnit';
  }
  if ('city' in order && !view.forces.cities.some(({ hex }) => hex === order.city)) {
    return 'notYourCity';
  }
  if ('task' in order) return checkAim(view, order.task);
  if ('posture' in order) return checkAim(view, order.posture);
  return undefined;
}

export function isInPlay(game: Pick<PlayerView, 'standings' | 'outcome'>, seat: number): boolean {
  return game.outcome === null && game.standings[seat].outOnTurn === null;
}

function checkAim(view: PlayerView, aim: Task | Posture | null): OrderFault | undefined {
  if (aim === null || !('hex' in aim)) return undefined;
  if (aim.kind !== 'attack') return checkDestination(view, aim.hex);
  const seen = view.knowledge.contacts.some(({ id, hex }) => id === aim.contact && hex === aim.hex);
  return seen ? undefined : 'noSuchContact';
}

function checkDestination({ knowledge }: PlayerView, hex: Hex): OrderFault | undefined {
  if (hex >= knowledge.terrain.length) return 'offTheMap';
  const terrain = knowledge.terrain[hex];
  return terrain === Terrain.Unknown || isGround(terrain) ? undefined : 'impassable';
}
