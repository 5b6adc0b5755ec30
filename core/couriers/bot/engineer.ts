import type { Staff } from '../../bot/staff.ts';
import type { OwnCity } from '../../forces.ts';
import type { Hex } from '../../grid.ts';
import type { Order } from '../../orders/order.ts';
import { lowest } from '../../pick.ts';
import { isBesieged, stoppageAt } from '../../view/production.ts';
import type { Work } from '../rules.ts';
import { capitalOf, hasWork, type CourierView } from '../view/bureau.ts';
import { withWork, worksOpenTo } from '../view/choices.ts';
import { Network } from '../view/network.ts';

/** A line is judged by the news from its city and from this far round it, and from the units near it. */
const CATCHMENT = 4;
const REACH = 8;
/** The turns of lag, on average over those places, that must be saved for each turn of building. */
const LEAST_GAIN = 0.4;
/** A factor on the cost: a city that has no supply for its unit loses nothing by building. */
const IDLE_HANDS = 0.3;
/** Each turn it weighs this many cities, those whose news is oldest. */
const CITIES_WEIGHED = 4;
/** A line that would serve for fewer turns than this is not begun. */
const LAST_TURNS = 4;

type WorkOrder = Order & { kind: 'work' };

/** Names a capital if there is none, in the middle of the realm and out of harm's way. */
export function nameCapital({ situation, intel }: Staff, { forces }: CourierView): WorkOrder[] {
  const { cities } = forces;
  const isOnItsWay = ({ hex, project }: OwnCity): boolean =>
    project?.work === 'capital' && !isBesieged(situation, hex);
  if (capitalOf(forces) !== undefined || cities.some(isOnItsWay)) return [];
  const { grid } = situation;
  const seat = lowest(cities, ({ hex }) => {
    const spread = cities.reduce((sum, other) => sum + grid.distance(hex, other.hex), 0);
    return spread + grid.size * intel.raidersOf(hex, 2).length;
  });
  return seat ? [{ kind: 'work', city: seat.hex, work: 'capital' }] : [];
}

/** Starts the lines that most hasten the news for what they cost, and a citadel on a wire that is cut. */
export function planWorks(staff: Staff, view: CourierView, taken: ReadonlySet<Hex>): WorkOrder[] {
  const { situation, intel } = staff;
  if (view.turn + LAST_TURNS >= view.turnLimit) return [];
  const free = view.forces.cities.filter(
    ({ hex, project }) => !project && !taken.has(hex) && intel.raidersOf(hex).length === 0,
  );
  const network = new Network(view);
  const orders = network.works
    .filter((wire) => network.breakIn(wire) !== undefined)
    .flatMap(({ from }) => free.filter((city) => city.hex === from && !hasWork(city, 'citadel')))
    .map(({ hex }): WorkOrder => ({ kind: 'work', city: hex, work: 'citadel' }));

  let planned = view.forces.cities.reduce(
    (soFar, { hex, project }) => (project ? withWork(soFar, hex, project.work) : soFar),
    view,
  );
  const remote = free
    .filter(({ hex }) => !orders.some(({ city }) => city === hex))
    .map((city) => ({ city, ticks: network.routeFrom(city.hex).ticks }))
    .sort((a, b) => b.ticks - a.ticks)
    .slice(0, CITIES_WEIGHED);
  for (const { city } of remote.reverse()) {
    const { hex } = city;
    const lagWith = lagRound(staff, hex);
    const lag = lagWith(planned);
    const thrift = stoppageAt(situation, city) ? IDLE_HANDS : 1;
    const work = lowest(worksOpenTo(view, hex).filter(isLine), (work) => {
      const saved = lag - lagWith(withWork(planned, hex, work));
      const gain = saved / (view.rules.couriers.buildTurns[work] * thrift);
      return gain >= LEAST_GAIN ? -gain : Infinity;
    });
    if (!work) continue;
    orders.push({ kind: 'work', city: hex, work });
    planned = withWork(planned, hex, work);
  }
  return orders;
}

function isLine(work: Work): boolean {
  return work !== 'capital' && work !== 'citadel';
}

/** Measures, for any set of works, the average lag from the places that a city's line would serve. */
function lagRound({ situation }: Staff, city: Hex): (view: CourierView) => number {
  const { grid, view } = situation;
  const ring = grid
    .within(city, CATCHMENT)
    .filter((hex) => grid.distance(city, hex) >= CATCHMENT - 1);
  const troops = view.forces.units
    .map(({ hex }) => hex)
    .filter((hex) => grid.distance(city, hex) <= REACH);
  const places = [...ring, ...troops];
  return (imagined) => {
    const network = new Network(imagined);
    return (
      places.reduce((sum, hex) => sum + network.lagOf(network.routeFrom(hex)), 0) / places.length
    );
  };
}
