import type { OwnCity } from '../../forces.ts';
import { gridOf, type Grid, type Hex } from '../../grid.ts';
import { lowest } from '../../pick.ts';
import { Terrain } from '../../terrain.ts';
import { searchFrom } from '../../view/search.ts';
import { LINE_KINDS, type CourierRules, type LineKind } from '../rules.ts';
import { capitalOf, hasWork, homeOf, type CourierView, type Line } from './bureau.ts';

/** A way home from somewhere. Time is in ticks, a whole number of which make a hex at any speed. */
export interface Route {
  readonly ticks: number;
  readonly lines: readonly Line[];
}

/** The capital, or a city with works. */
interface Station extends Route {
  readonly hex: Hex;
  readonly city?: OwnCity;
}

/**
 * A seat's lines home, worked out from its cities alone. A beacon or a wire joins its city to the
 * nearest that is nearer home and has the same, and the capital has everything.
 */
export class Network {
  /** Every wire and beacon line that stands, whether or not it is cut or in use. */
  readonly works: Line[] = [];
  readonly isBlackout: boolean;
  private readonly rules: CourierRules;
  private readonly grid: Grid;
  private readonly turnTicks: number;
  /** Nearest home first. */
  private readonly stations: Station[] = [];

  constructor(
    private readonly view: CourierView,
    private readonly cuts: readonly Hex[] = view.bureau.cuts,
  ) {
    const { forces } = view;
    this.rules = view.rules.couriers;
    this.grid = gridOf(view);
    this.turnTicks = this.rules.runnerHexesPerTurn * this.rules.postHexesPerTurn;
    this.isBlackout = capitalOf(forces) === undefined;
    const home = homeOf(forces);
    if (home === undefined) return;

    const ticks = this.isBlackout ? this.rules.blackoutTurns * this.turnTicks : 0;
    const city = forces.cities.find(({ hex }) => hex === home);
    this.stations.push({ hex: home, city, ticks, lines: [] });
    const outposts = forces.cities
      .filter(({ hex, works }) => hex !== home && works?.length)
      .sort((a, b) => this.grid.distance(home, a.hex) - this.grid.distance(home, b.hex));
    for (const city of outposts) this.stations.push({ hex: city.hex, city, ...this.join(city) });
  }

  /** The best kind of line that is in use, as well as it now works. */
  get tier(): LineKind {
    return this.tierOf(this.stations.flatMap(({ lines }) => lines.slice(0, 1)));
  }

  tierOf(lines: readonly Line[]): LineKind {
    const best = LINE_KINDS.findLast((kind) => lines.some((line) => line.kind === kind));
    return this.workingAs(best ?? 'runner');
  }

  /** The quickest way home from a hex. A seat with nothing left has none. */
  routeFrom(hex: Hex): Route {
    const perHex = this.ticksPerHex('runner');
    const next = lowest(this.stations, (to) => to.ticks + perHex * this.grid.distance(hex, to.hex));
    if (!next) return { ticks: Infinity, lines: [] };
    return next.hex === hex ? next : this.by('runner', hex, next);
  }

  /** How many turns late something is that takes so long. What takes a turn or less is on time. */
  lagOf({ ticks }: Pick<Route, 'ticks'>): number {
    return Math.min(this.rules.longestLag, Math.max(0, Math.ceil(ticks / this.turnTicks) - 1));
  }

  /** How many hexes more a runner could add to a route, and still be on time. */
  reachOf({ ticks }: Route): number {
    return Math.max(0, Math.floor((this.turnTicks - ticks) / this.ticksPerHex('runner')));
  }

  /** The lag from every hex. */
  lags(): Uint8Array {
    const { grid, stations, rules } = this;
    const lags = new Uint8Array(grid.size).fill(rules.longestLag);
    if (stations.length === 0) return lags;
    const [home] = stations;
    const [perHex, horizon] = [this.ticksPerHex('runner'), rules.longestLag * this.turnTicks];
    const search = searchFrom(grid, home.hex);
    for (const { hex, ticks } of stations)
      search.offer(hex, hex, ticks - home.ticks, ticks - home.ticks);
    for (let hex = search.next(); hex !== undefined; hex = search.next()) {
      const ticks = search.costTo(hex);
      if (ticks > horizon) break;
      lags[hex] = this.lagOf({ ticks: home.ticks + ticks });
      for (const next of grid.neighbours(hex))
        search.offer(next, hex, ticks + perHex, ticks + perHex);
    }
    return lags;
  }

  /** Where a wire is cut, unless a citadel at either end finds a way round. */
  breakIn(line: Line): Hex | undefined {
    if (line.kind !== 'wire' || this.cuts.length === 0) return undefined;
    const breaks = hexesOf(this.grid, line).filter((hex) => this.cuts.includes(hex));
    const reroutes = this.view.forces.cities.some(
      (city) => (city.hex === line.from || city.hex === line.to) && hasWork(city, 'citadel'),
    );
    return breaks.length > Number(reroutes) ? breaks[0] : undefined;
  }

  private join(city: OwnCity): Route {
    const { hex } = city;
    const rides = hasWork(city, 'post') ? this.stations.map((to) => this.by('post', hex, to)) : [];
    const signals = (['wire', 'beacon'] as const).flatMap((kind) => {
      const partner = hasWork(city, kind) ? this.partnerOf(hex, kind) : undefined;
      if (!partner) return [];
      const route = this.by(kind, hex, partner);
      this.works.push(route.lines[0]);
      return this.breakIn(route.lines[0]) === undefined ? [route] : [];
    });
    const onFoot = this.routeFrom(hex);
    return lowest([...signals, ...rides, onFoot], ({ ticks }) => ticks) ?? onFoot;
  }

  private partnerOf(from: Hex, kind: 'beacon' | 'wire'): Station | undefined {
    const { grid, rules, stations } = this;
    const { terrain } = this.view.knowledge;
    const range = kind === 'wire' ? rules.wireRange : rules.beaconRange;
    const isInSight = ({ hex: to }: Station): boolean =>
      hexesOf(grid, { from, to }).every((hex) => terrain[hex] !== Terrain.Mountains);
    return stations
      .filter(({ city }, index) => index === 0 || (city && hasWork(city, kind)))
      .filter(({ hex }) => grid.distance(from, hex) <= range)
      .sort((a, b) => grid.distance(from, a.hex) - grid.distance(from, b.hex))
      .find((station) => kind === 'wire' || isInSight(station));
  }

  private by(kind: LineKind, from: Hex, to: Station): Route {
    const lines = [{ from, to: to.hex, kind }, ...to.lines];
    const tier = this.workingAs(kind);
    if (tier === 'wire') return { ticks: to.ticks, lines };
    if (tier !== 'beacon')
      return { ticks: to.ticks + this.ticksPerHex(tier) * this.grid.distance(from, to.hex), lines };
    const gathering = this.rules.beaconWatch * this.ticksPerHex('runner');
    const chain = to.lines.at(0)?.kind === kind ? 0 : Math.max(0, this.turnTicks - gathering);
    return { ticks: to.ticks + chain, lines };
  }

  private ticksPerHex(kind: 'runner' | 'post'): number {
    const { runnerHexesPerTurn, postHexesPerTurn } = this.rules;
    return this.turnTicks / (kind === 'post' ? postHexesPerTurn : runnerHexesPerTurn);
  }

  private workingAs(kind: LineKind): LineKind {
    return LINE_KINDS[Math.max(0, LINE_KINDS.indexOf(kind) - Number(this.isBlackout))];
  }
}

/** The hexes between the ends of a line, on which it can be cut or tapped. */
export function hexesOf(grid: Grid, { from, to }: Pick<Line, 'from' | 'to'>): Hex[] {
  return grid.line(from, to).slice(0, -1);
}

/** The way that an envelope sent this turn would go, and when it would be read. None overtakes another. */
export function postingTo(
  view: CourierView,
  seat: number,
): { route: readonly Line[]; arrives: number } {
  const { relations, envelopes } = view.bureau;
  const network = new Network(view);
  const { home } = relations[seat];
  const route = home === null ? { ticks: Infinity, lines: [] } : network.routeFrom(home);
  const ahead = envelopes.filter(({ to }) => to === seat).map(({ arrives }) => arrives);
  return { route: route.lines, arrives: Math.max(view.turn + 1 + network.lagOf(route), ...ahead) };
}
