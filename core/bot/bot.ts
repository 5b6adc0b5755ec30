import { counsel } from '../couriers/bot/counsel.ts';
import type { Hex } from '../grid.ts';
import type { Order } from '../orders/order.ts';
import { votersOn } from '../view/sides.ts';
import { Situation } from '../view/situation.ts';
import type { PlayerView } from '../view/view.ts';
import { focusFire } from './battle.ts';
import { garrison, rest } from './defence.ts';
import { raid, scout, settle, wander } from './expansion.ts';
import { planProduction } from './industry.ts';
import { SKILLS, type BotLevel, type Skills } from './levels.ts';
import { advance } from './offensive.ts';
import { Staff } from './staff.ts';
import { fly, sail } from './support.ts';

/**
 * A bot's whole turn, from the view that a person would have, in the orders that a person could
 * give. It remembers nothing between turns. The most pressing jobs choose their units first.
 */
export function botOrders(view: PlayerView, level: BotLevel | Skills): Order[] {
  const skills = typeof level === 'string' ? SKILLS[level] : level;
  const staff = new Staff(new Situation(view), skills);
  const claimed = skills.settles ? raid(staff) : new Set<Hex>();
  if (skills.rests) rest(staff);
  if (skills.focusesFire) focusFire(staff);
  if (skills.garrisons) garrison(staff);
  if (skills.settles) {
    settle(staff, claimed);
    scout(staff);
  } else {
    wander(staff);
  }
  advance(staff, skills.masses);
  sail(staff);
  fly(staff);
  return [
    ...planProduction(staff, skills),
    ...counsel(staff, skills),
    ...staff.orders(),
    ...vote(view),
    { kind: 'commit' },
  ];
}

/** A bot knows when it is beaten. One that stands in for a person leaves the choice to them. */
function vote(view: PlayerView): Order[] {
  const votes = !view.roles[view.seat].human && votersOn(view).includes(view.seat);
  return votes && view.forces.vote === null ? [{ kind: 'vote', accept: true }] : [];
}
