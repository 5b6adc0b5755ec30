import type { Order } from '#core/orders/order.ts';
import { seatsOn } from '#core/view/sides.ts';
import type { Desk } from './desk.svelte.ts';

/** Later than this, a player has found their own way. */
const LAST_TURN = 8;

interface Hint {
  readonly id: string;
  readonly text: string;
  applies(desk: Desk): boolean;
}

const isFree = ({ focus }: Desk): boolean => !focus || focus.done === true;

const hasGiven = ({ orders }: Desk, kind: Order['kind']): boolean =>
  orders.some((order) => order.kind === kind);

/** In the order in which a newcomer wants them. */
const HINTS: readonly Hint[] = [
  {
    id: 'team',
    text: 'Pale badges in your colour are your teammates. You share what you see, and win together.',
    applies: ({ focus, orders, situation: { view } }) =>
      !focus && orders.length === 0 && seatsOn(view, view.roles[view.seat].side).length > 1,
  },
  {
    id: 'select',
    text: 'Take cities to win. The arrows are your units’ own plans. Tap one of your units to change its plan.',
    applies: ({ focus, orders }) => (!focus || focus.kind === 'place') && orders.length === 0,
  },
  {
    id: 'send',
    text: 'Now tap anywhere to send it there. The pale hexes are within one turn.',
    applies: (desk) => desk.focus?.kind === 'units' && !isFree(desk) && !hasGiven(desk, 'task'),
  },
  {
    id: 'build',
    text: 'Tap your city’s name to choose what it builds.',
    applies: (desk) => isFree(desk) && !hasGiven(desk, 'build'),
  },
  {
    id: 'commit',
    text: 'Commit your orders when you are ready. Then everyone moves at once.',
    applies: (desk) => isFree(desk) && desk.situation.view.turn <= 2,
  },
  {
    id: 'lag',
    text: 'Beyond the dashed border, news takes more than a turn to get home. A post, beacon or wire in a city brings it sooner.',
    applies: ({ focus, situation: { view } }) =>
      !focus && view.forces.cities.some(({ hex }) => (view.bureau?.lags[hex] ?? 0) > 0),
  },
  {
    id: 'age',
    text: 'A clock says how many turns old a report is. The unit may have moved since.',
    applies: ({ focus, situation: { view } }) =>
      !focus && view.knowledge.contacts.some(({ turn = view.turn }) => turn < view.turn),
  },
  {
    id: 'attack',
    text: 'An enemy is in sight. Select a unit and tap the enemy to see the odds. You can undo it.',
    applies: ({ focus, situation }) =>
      !focus &&
      situation.view.knowledge.contacts.some((one) => one.identity && situation.isEnemy(one)),
  },
  {
    id: 'trace',
    text: 'A question mark is something moving just beyond your sight.',
    applies: ({ focus, situation }) =>
      !focus && situation.view.knowledge.contacts.some(({ identity }) => !identity),
  },
  {
    id: 'many',
    text: 'To order many units at once, hold a finger on the map (or Shift), then drag a box round them.',
    applies: ({ focus, plans }) => !focus && plans.length >= 7,
  },
];

export function hintFor(desk: Desk, isSeen: (id: string) => boolean): Hint | undefined {
  if (desk.situation.view.turn > LAST_TURN) return undefined;
  return HINTS.find((hint) => !isSeen(hint.id) && hint.applies(desk));
}
