import { hasCouriers } from '#core/couriers/view/bureau.ts';
import { turnsToRaise } from '#core/couriers/view/choices.ts';
import type { Hex } from '#core/grid.ts';
import { optionsFor, type Plan } from '#core/view/plan.ts';
import { isBesieged, spareSupply, stoppageAt, turnsToBuild } from '#core/view/production.ts';
import type { Situation } from '#core/view/situation.ts';
import type { Work } from '../../board/cities.ts';
import { NO_MARKS, type Marks } from '../../board/marks.ts';
import { unitsIn, type Focus } from './focus.ts';

/** What the board shows of a plan and a selection. */
export function marksFor(
  situation: Situation,
  plans: readonly Plan[],
  focus: Focus | undefined,
): Marks {
  const { seat, forces } = situation.view;
  const units = unitsIn(situation, focus);
  const explained = new Set(units.map(({ id }) => id));
  const work = workIn(situation);
  const standing = { ...NO_MARKS, seat, plans, cities: forces.cities, work, explained };
  if (!focus || focus.done) return standing;
  if (focus.kind !== 'units') return { ...standing, selected: focus.hex };
  const options = units.map((unit) => optionsFor(situation, unit));
  return {
    ...standing,
    units: explained,
    reach: options.flatMap(({ reach }) => reach),
    targets: options.flatMap(({ targets }) => targets.map(({ hex }) => hex)),
  };
}

function workIn(situation: Situation): Map<Hex, Work> {
  const supply = spareSupply(situation);
  const { view } = situation;
  return new Map(
    view.forces.cities.map((city): [Hex, Work] => {
      if (city.project && hasCouriers(view)) {
        const { work } = city.project;
        const turns = isBesieged(situation, city.hex) ? null : turnsToRaise(view, city, work);
        return [city.hex, { type: work, turns }];
      }
      const isStopped = stoppageAt(situation, city, supply) !== undefined;
      const turns = isStopped ? null : turnsToBuild(situation, city, city.builds);
      return [city.hex, { type: city.builds, turns }];
    }),
  );
}
