import { lowest } from '../pick.ts';
import { UNIT_TYPES, type UnitType } from '../rules/ruleset.ts';
import type { Skills } from './levels.ts';
import type { Staff } from './staff.ts';

/** Until it has this many cities a bot builds infantry, the quickest way to take more. */
const CITIES_BEFORE_ARMS = 3;

/** Sets each city that is between units to whatever the army is shortest of. */
export function planProduction({ situation, orders }: Staff, { army }: Skills): void {
  const { units, cities } = situation.view.forces;
  const expected: UnitType[] = units.map(({ type }) => type);
  for (const city of cities) if (city.progress > 0) expected.push(city.builds);
  const counts = new Map(
    UNIT_TYPES.map((type) => [type, expected.filter((t) => t === type).length]),
  );
  const plenty = (type: UnitType): number => ((counts.get(type) ?? 0) + 1) / (army[type] ?? 0);

  for (const city of cities) {
    if (city.progress > 0) continue;
    const scarcest = cities.length < CITIES_BEFORE_ARMS ? undefined : lowest(UNIT_TYPES, plenty);
    const type = scarcest ?? 'infantry';
    counts.set(type, (counts.get(type) ?? 0) + 1);
    if (type !== city.builds) orders.push({ kind: 'build', city: city.hex, type });
  }
}
