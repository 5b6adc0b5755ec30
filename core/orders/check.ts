import { notesOpenTo, worksOpenTo } from '../couriers/view/choices.ts';
import { findUnit, type Unit } from '../forces.ts';
import { gridOf, type Hex } from '../grid.ts';
import { isPort, Terrain } from '../terrain.ts';
import { canHit, fighterAt, presume } from '../view/combat.ts';
import { areAllies, isInPlay, votersOn } from '../view/sides.ts';
import type { PlayerView } from '../view/view.ts';
import type { Order, Posture, Task } from './order.ts';

export const ORDER_FAULTS = [
  'notInPlay',
  'notYourUnit',
  'notYourCity',
  'notAPort',
  'noSuchContact',
  'cannotHit',
  'offTheMap',
  'impassable',
  'outOfRange',
  'wrongKindOfUnit',
  'noVote',
  'noSuchWork',
  'noSuchLetter',
] as const;
export type OrderFault = (typeof ORDER_FAULTS)[number];

/**
 * Why an order is illegal, if it is. It is judged from the issuer's view alone, so a refusal can
 * tell them nothing new, and no order of the same turn changes the answer.
 */
export function checkOrder(view: PlayerView, order: Order): OrderFault | undefined {
  if (!isInPlay(view, view.seat)) return 'notInPlay';
  if (order.kind === 'vote') return votersOn(view).includes(view.seat) ? undefined : 'noVote';
  if ('city' in order && !ownsCity(view, order.city)) return 'notYourCity';
  if (order.kind === 'work')
    return worksOpenTo(view, order.city).includes(order.work) ? undefined : 'noSuchWork';
  if (order.kind === 'envelope') {
    const open = notesOpenTo(view, order.to);
    return open.some((note) => note === (order.note ?? note)) ? undefined : 'noSuchLetter';
  }
  if (order.kind === 'build' && view.rules.units[order.type].domain === 'sea') {
    return isPort(gridOf(view), view.knowledge.terrain, order.city) ? undefined : 'notAPort';
  }
  const aim = 'task' in order ? order.task : 'posture' in order ? order.posture : null;
  if (isOffTheMap(view, aim)) return 'offTheMap';
  for (const id of 'units' in order ? order.units : []) {
    const unit = findUnit(view.forces, id);
    if (!unit) return 'notYourUnit';
    const fault = 'task' in order && order.task ? checkTask(view, unit, order.task) : undefined;
    if (fault) return fault;
  }
  return undefined;
}

function checkTask(view: PlayerView, unit: Unit, task: Task): OrderFault | undefined {
  const { domain, move } = view.rules.units[unit.type];
  switch (task.kind) {
    case 'move':
      if (domain === 'air') return 'wrongKindOfUnit';
      return canBeSentTo(view, unit, task.hex) ? undefined : 'impassable';
    case 'strike':
      if (domain !== 'air') return 'wrongKindOfUnit';
      return gridOf(view).distance(unit.hex, task.hex) <= move ? undefined : 'outOfRange';
    case 'rebase':
      if (domain !== 'air') return 'wrongKindOfUnit';
      return ownsCity(view, task.hex) ? undefined : 'notYourCity';
    case 'attack':
      return checkTarget(view, unit, task);
    default:
      return undefined;
  }
}

function checkTarget(
  view: PlayerView,
  unit: Unit,
  task: Task & { kind: 'attack' },
): OrderFault | undefined {
  const { rules, knowledge } = view;
  const target = knowledge.contacts.find(({ id, hex }) => id === task.contact && hex === task.hex);
  if (!target || areAllies(view, view.seat, target.identity?.owner ?? null)) return 'noSuchContact';
  // Judged as if ashore, since a convoy can land before it fires.
  const attacker = fighterAt(rules, unit, Terrain.Plains);
  if (!canHit(rules, attacker, presume(rules, target, knowledge.terrain))) return 'cannotHit';
  const isAircraft = attacker.domain === 'air';
  const isFar = gridOf(view).distance(unit.hex, task.hex) > rules.units[unit.type].move;
  return isAircraft && isFar ? 'outOfRange' : undefined;
}

/** A land unit crosses water to get somewhere, and can be steered at sea only once it is there. */
function canBeSentTo(view: PlayerView, unit: Unit, hex: Hex): boolean {
  const { terrain } = view.knowledge;
  if (terrain[hex] === Terrain.Unknown) return true;
  if (view.rules.units[unit.type].domain === 'sea') {
    const isOwnPort = ownsCity(view, hex) && isPort(gridOf(view), terrain, hex);
    return terrain[hex] === Terrain.Sea || isOwnPort;
  }
  if (terrain[hex] === Terrain.Sea) return terrain[unit.hex] === Terrain.Sea;
  return terrain[hex] !== Terrain.Mountains;
}

function isOffTheMap({ width, height }: PlayerView, aim: Task | Posture | null): boolean {
  return aim !== null && 'hex' in aim && aim.hex >= width * height;
}

function ownsCity({ forces }: PlayerView, hex: Hex): boolean {
  return forces.cities.some((city) => city.hex === hex);
}
