import { hasCouriers } from '#core/couriers/view/bureau.ts';
import { turnsToRaise } from '#core/couriers/view/choices.ts';
import type { OwnCity } from '#core/forces.ts';
import { hexOf } from '#core/orders/order.ts';
import { stoppageAt, turnsToBuild, type Stoppage } from '#core/view/production.ts';
import type { Situation } from '#core/view/situation.ts';
import { describeNewsOf } from './couriers.ts';
import { placeName } from './game.ts';
import { count } from './grammar.ts';

const STOPPAGES: Record<Stoppage, string> = {
  besieged: 'it is besieged: an enemy is beside it',
  noSupply: 'your supply is used up. Take more cities',
  noRoom: 'there is no room. Move a unit away',
};

export function describeWork(situation: Situation, city: OwnCity): string {
  const { view } = situation;
  const [hitch, rally] = [stoppageAt(situation, city), hexOf(city.rally)];
  const [what, turns, stoppage] =
    city.project && hasCouriers(view)
      ? [
          `a ${city.project.work}`,
          turnsToRaise(view, city, city.project.work),
          hitch === 'besieged' && hitch,
        ]
      : [city.builds, turnsToBuild(situation, city, city.builds), hitch];
  const sentences = [
    stoppage
      ? `Cannot finish ${what}: ${STOPPAGES[stoppage]}.`
      : `Building ${what}, ${count(turns, 'turn')} to go.`,
    rally !== undefined && `New units go to ${placeName(situation, rally)}.`,
    describeNewsOf(view, city.hex),
  ];
  return sentences.filter(Boolean).join(' ');
}
