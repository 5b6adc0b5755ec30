import type { Order } from '../orders/order.ts';
import { Situation } from '../view/situation.ts';
import type { PlayerView } from '../view/view.ts';
import { focusFire } from './battle.ts';
import { advance, garrison, raid, settle } from './campaign.ts';
import { planProduction } from './industry.ts';
import { SKILLS, type BotLevel } from './levels.ts';
import { Staff } from './staff.ts';

/**
 * A bot's whole turn, from the view that a person would have, in the orders that a person could
 * give. It remembers nothing between turns. The most pressing jobs choose their units first.
 */
export function botOrders(view: PlayerView, level: BotLevel): Order[] {
  const skills = SKILLS[level];
  const staff = new Staff(new Situation(view));
  planProduction(staff, skills);
  if (skills.raids) raid(staff);
  if (skills.garrisons) garrison(staff);
  settle(staff);
  if (skills.focusesFire) focusFire(staff);
  advance(staff);
  return [...staff.orders, { kind: 'commit' }];
}
