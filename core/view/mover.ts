import type { Unit } from '../forces.ts';
import { OFF_MAP, SIDES, type Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import type { UnitRules } from '../rules/ruleset.ts';
import { isPort, isRough, Terrain } from '../terrain.ts';
import { searchFrom } from './search.ts';
import type { Situation } from './situation.ts';

const CLOSED = 0x7fff;
/** How far from a goal that it cannot stand on a unit will look for a hex that it can. */
const APPROACH_RADIUS = 3;

/** Where one land unit or ship can go and by which way, as far as its owner knows. */
export class Mover {
  readonly rules: UnitRules;
  /** Its movement points this turn. */
  readonly points: number;
  private readonly terrain: Uint8Array;
  private readonly isShip: boolean;
  /** No turn's move is longer than this, ashore or afloat. */
  private readonly turnCost: number;

  constructor(
    readonly situation: Situation,
    readonly unit: Unit,
  ) {
    const { units, convoy } = situation.rules;
    this.rules = units[unit.type];
    this.terrain = situation.terrain;
    this.isShip = this.rules.domain === 'sea';
    this.points = this.pointsFrom(unit.hex);
    this.turnCost = Math.max(this.rules.move, convoy.move);
  }

  get isConvoy(): boolean {
    return this.rules.domain === 'land' && this.terrain[this.unit.hex] === Terrain.Sea;
  }

  /** The movement points that a hex takes to enter. Unknown hexes are hoped to be easy going. */
  cost(hex: Hex): number {
    const terrain = this.terrain[hex];
    if (terrain === Terrain.Sea || terrain === Terrain.Unknown) return 1;
    if (this.isShip) return terrain === Terrain.City && this.isHomePort(hex) ? 1 : CLOSED;
    if (terrain === Terrain.Mountains) return CLOSED;
    return isRough(terrain) ? this.rules.roughCost : 1;
  }

  /** Whether a step ends the unit's move: embarking, landing, meeting an enemy or taking a city. */
  halts(from: Hex, to: Hex): boolean {
    if (this.isShip) return false;
    if (this.crossesShore(from, to)) return true;
    const terrain = this.terrain[to];
    return (
      terrain !== Terrain.Sea &&
      (this.situation.isBesideEnemy(to) || this.situation.isForeignCity(to))
    );
  }

  /** Friends pass through each other, but cannot stop on one hex. */
  isFree(hex: Hex): boolean {
    const { situation, unit } = this;
    if (hex === unit.hex) return true;
    if (this.isShip && this.terrain[hex] === Terrain.City)
      return situation.hasBerth(hex, unit.type);
    return !situation.unitAt[hex] && !situation.teammateAt(hex);
  }

  /** The hex nearest to a place on which the unit could stay, if there is any near it. */
  approach(place: Hex): Hex | undefined {
    const { grid } = this.situation;
    const staysDry = !this.isShip && !this.isConvoy;
    const suits = (hex: Hex): boolean =>
      this.cost(hex) !== CLOSED && !(staysDry && this.terrain[hex] === Terrain.Sea);
    if (suits(place)) return place;
    return lowest(grid.within(place, APPROACH_RADIUS), (hex) =>
      suits(hex) && this.terrain[hex] !== Terrain.Unknown
        ? grid.distance(hex, place) * grid.size + grid.distance(hex, this.unit.hex)
        : Infinity,
    );
  }

  /** Every hex on which the unit could end this turn, cheapest first, starting with its own. */
  reach(points: number = this.points, embarks = false): Hex[] {
    const { grid } = this.situation;
    const staysDry = !embarks && !this.isShip && !this.isConvoy;
    const search = searchFrom(grid, this.unit.hex);
    const reached: Hex[] = [];
    for (let hex = search.next(); hex !== undefined; hex = search.next()) {
      if (this.isFree(hex)) reached.push(hex);
      const spent = search.costTo(hex);
      if (spent === points || (spent > 0 && this.halts(search.cameFrom(hex), hex))) continue;
      for (let side = hex * SIDES; side < (hex + 1) * SIDES; side++) {
        const next = grid.links[side];
        if (next === OFF_MAP || search.hasReached(next, spent + 1)) continue;
        const cost = spent + this.cost(next);
        if (cost > points || (staysDry && this.terrain[next] === Terrain.Sea)) continue;
        if (!this.isBarred(next)) search.offer(next, hex, cost, cost);
      }
    }
    return reached;
  }

  /** The cheapest way to a goal over any number of turns, or null if there is known to be none. */
  route(goal: Hex): Hex[] | null {
    if (this.cost(goal) === CLOSED) return null;
    const { grid } = this.situation;
    const { links } = grid;
    const start = this.unit.hex;
    const search = searchFrom(grid, start);
    for (let hex = search.next(); hex !== undefined; hex = search.next()) {
      if (hex === goal) return search.pathTo(goal);
      const spent = search.costTo(hex);
      // Enemies further off than this will have moved by the time they matter.
      const mindsEnemies = grid.distance(start, hex) < this.turnCost;
      for (let side = hex * SIDES; side < (hex + 1) * SIDES; side++) {
        const next = links[side];
        if (next === OFF_MAP || search.hasReached(next, spent + 1)) continue;
        const step = this.cost(next);
        if (
          step === CLOSED ||
          (!this.rules.captures && next !== goal && this.situation.isForeignCity(next))
        )
          continue;
        const cost = spent + step + (next === goal ? 0 : this.delay(hex, next, mindsEnemies));
        search.offer(next, hex, cost, cost + grid.distance(next, goal));
      }
    }
    return null;
  }

  /** How many steps of a route can be taken from a hex with these points. */
  stepsWithin(route: readonly Hex[], points: number, from: Hex = this.unit.hex): number {
    let steps = 0;
    for (const hex of route) {
      points -= this.cost(hex);
      if (points < 0 || this.isBarred(hex)) break;
      steps++;
      if (this.halts(from, hex)) break;
      from = hex;
    }
    return steps;
  }

  /** The steps to take now towards a goal, ending on a free hex; null if there is no way there. */
  march(goal: Hex, points: number = this.points): Hex[] | null {
    const route = this.route(goal);
    if (route === null || route.length === 0) return route;
    const steps = this.stepsWithin(route, points);
    if (steps > 0 && this.isFree(route[steps - 1])) return route.slice(0, steps);

    // The way is crowded, so take the free hex nearest to where the route goes next.
    const { grid } = this.situation;
    const ahead = route[Math.min(steps, route.length - 1)];
    const embarks = steps > 0 && this.terrain[route[steps - 1]] === Terrain.Sea;
    const stop = lowest(
      this.reach(points, embarks),
      (hex) => grid.distance(hex, ahead) * grid.size + grid.distance(hex, goal),
    );
    return this.route(stop ?? this.unit.hex);
  }

  /** How many turns a route takes if nothing gets in the way. */
  turnsAlong(route: readonly Hex[]): number {
    let turns = 0;
    for (let done = 0; done < route.length; turns++) {
      const from = done === 0 ? this.unit.hex : route[done - 1];
      done += Math.max(1, this.stepsWithin(route.slice(done), this.pointsFrom(from), from));
    }
    return turns;
  }

  private pointsFrom(hex: Hex): number {
    const isAfloat = this.rules.domain === 'land' && this.terrain[hex] === Terrain.Sea;
    return isAfloat ? this.situation.rules.convoy.move : this.rules.move;
  }

  private crossesShore(from: Hex, to: Hex): boolean {
    const here = this.terrain[from];
    const there = this.terrain[to];
    if (here === Terrain.Unknown || there === Terrain.Unknown) return false;
    return (here === Terrain.Sea) !== (there === Terrain.Sea);
  }

  private isHomePort(hex: Hex): boolean {
    return this.situation.isOwnCity(hex) && isPort(this.situation.grid, this.terrain, hex);
  }

  private isBarred(hex: Hex): boolean {
    if (this.situation.enemyAt[hex] || this.situation.isOffLimits(hex)) return true;
    return !this.rules.captures && this.situation.isForeignCity(hex);
  }

  /**
   * What a route is charged for a step that would stop the unit. A whole turn's points, so that any
   * way of arriving this turn is cheaper than any way that is halted.
   */
  private delay(from: Hex, to: Hex, mindsEnemies: boolean): number {
    const { situation, turnCost } = this;
    if ((mindsEnemies && situation.enemyAt[to]) || situation.isOffLimits(to)) return 2 * turnCost;
    if (this.isShip) return 0;
    const isSea = this.terrain[to] === Terrain.Sea;
    // Putting to sea takes a turn and leaves troops helpless, so it must save a good deal.
    if (this.crossesShore(from, to)) return isSea ? 2 * turnCost : turnCost;
    if (situation.isForeignCity(to)) return turnCost;
    if (!mindsEnemies || isSea || !situation.isBesideEnemy(to)) return 0;
    return this.unit.stance === 'evasive' ? 3 * turnCost : turnCost;
  }
}
