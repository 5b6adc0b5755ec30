import { isBesieged } from '../view/production.ts';
import type { Situation } from '../view/situation.ts';
import type { Office } from './office.ts';
import { capitalOf } from './view/bureau.ts';

/** Does a turn's work on a seat's projects. Of two cities that are named capital, the first to be ready is. */
export function raiseWorks({ view, tidings }: Office, spot: Situation): void {
  const { forces, rules } = view;
  for (const city of forces.cities) {
    const { hex, project, works = [] } = city;
    if (!project || isBesieged(spot, hex)) continue;
    const { work } = project;
    const progress = project.progress + 1;
    city.project = progress < rules.couriers.buildTurns[work] ? { work, progress } : null;
    if (city.project || (work === 'capital' && capitalOf(forces) !== undefined)) continue;
    city.works = [...works, work];
    tidings.push({ kind: 'raised', hex, work });
  }
  if (capitalOf(forces) === undefined) return;
  for (const city of forces.cities) if (city.project?.work === 'capital') city.project = null;
}
