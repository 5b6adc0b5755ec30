import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import type { UnitRules } from '../rules/ruleset.ts';
import { isRough, Terrain } from '../terrain.ts';
import { searchFrom } from './search.ts';
import type { Situation } from './situation.ts';

const CLOSED = Infinity;

/** Where one unit can go and by which way, as far as its owner knows. */
export class Mover {
  readonly rules: UnitRules;

  constructor(
    readonly situation: Situation,
    readonly unit: Unit,
  ) {
    this.rules = situation.rules.units[unit.type];
  }

  /** The movement points that a hex takes to enter. Unknown hexes are hoped to be plains. */
  groundCost(hex: Hex): number {
    const terrain = this.situation.terrain[hex];
    if (terrain === Terrain.Sea || terrain === Terrain.Mountains) return CLOSED;
    return isRough(terrain) ? this.rules.roughCost : 1;
  }

  /** Whether entering a hex ends the unit's move for the turn. */
  halts(hex: Hex): boolean {
    return this.situation.isBesideEnemy(hex) || this.isForeignCity(hex);
  }

  /** Friends pass through each other, but cannot stop on one hex. */
  isFree(hex: Hex): boolean {
    const friend = this.situation.unitAt[hex];
    return friend === undefined || friend === this.unit;
  }

  /** Every hex on which the unit could end this turn, cheapest first, starting with its own. */
  reach(points: number = this.rules.move): Hex[] {
    const { grid } = this.situation;
    const search = searchFrom(grid, this.unit.hex);
    const reached: Hex[] = [];
    for (let hex = search.next(); hex !== undefined; hex = search.next()) {
      if (this.isFree(hex)) reached.push(hex);
      if (hex !== this.unit.hex && this.halts(hex)) continue;
      const spent = search.costTo(hex);
      if (spent === points) continue;
      for (const next of grid.neighbours(hex)) {
        const cost = spent + this.groundCost(next);
        if (cost <= points && !this.isBarred(next)) search.offer(next, hex, cost, cost);
      }
    }
    return reached;
  }

  /** The cheapest way to a goal over any number of turns, or null if there is known to be none. */
  route(goal: Hex): Hex[] | null {
    if (this.groundCost(goal) === CLOSED) return null;
    const { grid } = this.situation;
    const search = searchFrom(grid, this.unit.hex);
    for (let hex = search.next(); hex !== undefined; hex = search.next()) {
      if (hex === goal) return search.pathTo(goal);
      const spent = search.costTo(hex);
      for (const next of grid.neighbours(hex)) {
        const step = this.groundCost(next);
        if (step === CLOSED) continue;
        const cost = spent + step + (next === goal ? 0 : this.delayAt(next));
        search.offer(next, hex, cost, cost + grid.distance(next, goal));
      }
    }
    return null;
  }

  /** How many steps of a route can be taken with these points. */
  stepsWithin(route: readonly Hex[], points: number): number {
    let steps = 0;
    for (const hex of route) {
      points -= this.groundCost(hex);
      if (points < 0 || this.isBarred(hex)) break;
      steps++;
      if (this.halts(hex)) break;
    }
    return steps;
  }

  /** The steps to take now towards a goal, ending on a free hex; null if there is no way there. */
  march(goal: Hex, points: number = this.rules.move): Hex[] | null {
    const route = this.route(goal);
    if (route === null || route.length === 0) return route;
    const steps = this.stepsWithin(route, points);
    if (steps > 0 && this.isFree(route[steps - 1])) return route.slice(0, steps);

    // The way is crowded, so take the free hex nearest to where the route goes next.
    const { grid } = this.situation;
    const ahead = route[Math.min(steps, route.length - 1)];
    const stop = lowest(
      this.reach(points),
      (hex) => grid.distance(hex, ahead) * grid.size + grid.distance(hex, goal),
    );
    return this.route(stop ?? this.unit.hex);
  }

  /** How many turns a route takes if nothing gets in the way. */
  turnsAlong(route: readonly Hex[]): number {
    let turns = 0;
    for (let done = 0; done < route.length; turns++) {
      done += Math.max(1, this.stepsWithin(route.slice(done), this.rules.move));
    }
    return turns;
  }

  private isForeignCity(hex: Hex): boolean {
    return this.situation.terrain[hex] === Terrain.City && !this.situation.isOwnCity(hex);
  }

  private isBarred(hex: Hex): boolean {
    if (this.situation.contactAt[hex]) return true;
    return !this.rules.captures && this.isForeignCity(hex);
  }

  /**
   * What a route is charged for a hex that would stop the unit. A whole turn's points, so that any
   * way of arriving this turn is cheaper than any way that is halted.
   */
  private delayAt(hex: Hex): number {
    if (this.isBarred(hex)) return 2 * this.rules.move;
    if (!this.halts(hex)) return 0;
    return this.unit.stance === 'evasive' ? 3 * this.rules.move : this.rules.move;
  }
}
