import type { Skills } from '../../bot/levels.ts';
import type { Staff } from '../../bot/staff.ts';
import type { Order } from '../../orders/order.ts';
import { hasCouriers } from '../view/bureau.ts';
import { writeLetters } from './diplomat.ts';
import { nameCapital, planWorks } from './engineer.ts';

/** A bot's works and envelopes, if the game has couriers. They follow, and so overrule, its production. */
export function counsel(staff: Staff, { buildsWorks }: Skills): Order[] {
  const { view } = staff.situation;
  if (!hasCouriers(view)) return [];
  const capital = nameCapital(staff, view);
  const taken = new Set(capital.map(({ city }) => city));
  return [...capital, ...(buildsWorks ? planWorks(staff, view, taken) : []), ...writeLetters(view)];
}
