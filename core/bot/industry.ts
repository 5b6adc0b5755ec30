import type { OwnCity } from '../forces.ts';
import type { Order } from '../orders/order.ts';
import { lowest } from '../pick.ts';
import type { UnitType } from '../rules/ruleset.ts';
import { buildableAt, musterHex } from '../view/production.ts';
import type { Skills } from './levels.ts';
import type { Staff } from './staff.ts';

/** Factors on the wish for a type. Even a slight wish is acted on, if there is no other. */
const SLIGHT = 0.01;
const URGENT = 100;
/** Until it has this many cities a bot builds infantry, the quickest way to take more. */
const CITIES_BEFORE_ARMS = 3;
/** By this turn it wants one far-seeing ship, to find isles and landing places. */
const PICKET_BY_TURN = 3;

/** Sets each city that is between units to whatever the army is shortest of. */
export function planProduction(staff: Staff, skills: Skills): Order[] {
  const { situation } = staff;
  const { units, cities } = situation.view.forces;
  const counts = new Map<UnitType, number>();
  const count = (type: UnitType): void => void counts.set(type, (counts.get(type) ?? 0) + 1);
  const isCommitted = (city: OwnCity): boolean =>
    city.progress > 0 && musterHex(situation, city.hex, city.builds) !== undefined;
  for (const { type } of units) count(type);
  for (const city of cities.filter(isCommitted)) count(city.builds);

  return cities
    .filter((city) => !isCommitted(city) && !city.project)
    .flatMap((city): Order[] => {
      const options = buildableAt(situation, city.hex).filter(
        (type) => musterHex(situation, city.hex, type) !== undefined,
      );
      const wish = (type: UnitType): number =>
        (skills.army[type] ?? 0) *
        (skills.adapts ? use(staff, city, type) : 1) *
        (skills.masses ? siegeUse(staff, type) : 1);
      const type = lowest(options, (type) => ((counts.get(type) ?? 0) + 1) / wish(type));
      if (!type) return [];
      count(type);
      return type === city.builds ? [] : [{ kind: 'build', city: city.hex, type }];
    });
}

/** How much more or less than usual a type is wanted from this city, just now. */
function use({ situation, intel }: Staff, city: OwnCity, type: UnitType): number {
  const { rules, view } = situation;
  const { units, cities } = view.forces;
  const { domain, buildTurns, range, captures, digsIn, intercepts, sonar } = rules.units[type];
  if (view.turn + buildTurns >= view.turnLimit) return SLIGHT / buildTurns;

  const isFirst =
    !units.some((unit) => unit.type === type) && !cities.some(({ builds }) => builds === type);
  if (sonar && isFirst && view.turn <= PICKET_BY_TURN) return URGENT;
  if (cities.length < CITIES_BEFORE_ARMS) return digsIn ? 1 : captures ? SLIGHT : SLIGHT * SLIGHT;
  // Work that would not be finished before the enemy came is thrown away.
  if (intel.raidersOf(city.hex, buildTurns - 1.1).length > 0) return SLIGHT / buildTurns;
  if (intercepts && view.knowledge.reports.some(({ kind }) => kind === 'airRaid')) return 2;
  if (domain !== 'sea') return 1;

  const afloat = intel.threats.filter((threat) => threat.domain === 'sea').length;
  const isOverseas = intel.enemyCities.every(({ hex }) => intel.areParted(city.hex, hex));
  // A ship with long guns is for a war across the sea. The others also pay by sinking convoys.
  if (range > 1) return isOverseas ? 2 : SLIGHT;
  return Math.max(SLIGHT, 0.4 * Math.min(afloat, 3) + (isOverseas ? 1.25 : 0));
}

/** Long-range guns are wanted the more, the more enemies there are dug in. */
function siegeUse({ situation, intel }: Staff, type: UnitType): number {
  const entrenched = intel.threats.filter(({ dugIn }) => dugIn).length;
  return situation.rules.units[type].range > 1 ? 1 + Math.min(entrenched, 3) : 1;
}
