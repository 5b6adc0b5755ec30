import type { OwnCity } from '#core/forces.ts';
import { hexOf } from '#core/orders/order.ts';
import { stoppageAt, turnsToBuild, type Stoppage } from '#core/view/production.ts';
import type { Situation } from '#core/view/situation.ts';
import { placeName } from './game.ts';
import { count } from './status.ts';

const STOPPAGES: Record<Stoppage, string> = {
  besieged: 'it is besieged: an enemy is beside it',
  noSupply: 'your supply is used up. Take more cities',
  noRoom: 'there is no room. Move a unit away',
};

export function describeWork(situation: Situation, city: OwnCity): string {
  const [stoppage, rally] = [stoppageAt(situation, city), hexOf(city.rally)];
  const work = stoppage
    ? `Cannot finish ${city.builds}: ${STOPPAGES[stoppage]}.`
    : `Building ${city.builds}, ${count(turnsToBuild(situation, city, city.builds), 'turn')} to go.`;
  return rally === undefined ? work : `${work} New units go to ${placeName(situation, rally)}.`;
}
