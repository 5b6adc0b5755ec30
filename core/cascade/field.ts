import { holdsHex, newCity, type Unit } from '../forces.ts';
import { gridOf, type Grid, type Hex } from '../grid.ts';
import { Observer, type World } from '../knowledge/observer.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { citiesIn, viewOnTheSpot, type GameState } from '../state.ts';
import { Terrain } from '../terrain.ts';
import type { KnownCity } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import { areAllies } from '../view/sides.ts';
import type { Situation } from '../view/situation.ts';
import { havenFor } from './haven.ts';

/** Whatever is told of each thing that happens on the board. */
export type Onlooker = Pick<Observer, 'appeared' | 'moved' | 'struck' | 'removed' | 'captured'>;

/**
 * The true board while a turn is resolved. Every change to it goes through one of these methods,
 * which is how every seat's Observer comes to hear of it. It changes the state that it is given.
 */
export class Field implements World {
  readonly rules: Ruleset;
  readonly grid: Grid;
  readonly terrain: Uint8Array;
  readonly unitAt: (Unit | undefined)[];
  readonly cities = new Map<Hex, KnownCity>();
  /** Aircraft in the middle of a sortie. */
  readonly aloft = new Set<Unit>();
  readonly observers: readonly Observer[];
  private readonly audience: readonly Onlooker[];

  constructor(
    readonly state: GameState,
    onlooker?: Onlooker,
  ) {
    this.rules = state.rules;
    this.grid = gridOf(state.map);
    this.terrain = state.map.terrain;
    this.unitAt = new Array<Unit | undefined>(this.grid.size);
    for (const { forces } of state.seats) for (const unit of forces.units) this.place(unit);
    for (const city of citiesIn(state)) this.cities.set(city.hex, city);
    this.observers = state.seats.map((_, seat) => new Observer(this, viewOnTheSpot(state, seat)));
    this.audience = onlooker ? [...this.observers, onlooker] : this.observers;
  }

  situationOf(seat: number): Situation {
    return this.observers[seat].recorder.situation;
  }

  tell(seat: number, observation: Observation): void {
    this.observers[seat].recorder.report(observation);
  }

  /** Puts a newly raised unit on the board. */
  deploy(unit: Unit): void {
    this.place(unit);
    for (const onlooker of this.audience) onlooker.appeared(unit);
  }

  /** Moves a unit through any friends on the path to the free hex at its end, taking a city there. */
  move(unit: Unit, path: Hex[]): void {
    const from = unit.hex;
    this.lift(unit);
    unit.hex = path[path.length - 1];
    unit.dugIn = false;
    this.place(unit);
    for (const onlooker of this.audience) onlooker.moved(unit, from, path);
    const city = this.terrain[unit.hex] === Terrain.City ? this.cities.get(unit.hex) : undefined;
    if (city && this.unitAt[unit.hex] === unit && !areAllies(this.state, unit.seat, city.owner)) {
      this.handOver(unit.hex, unit.seat);
    }
  }

  wound(striker: Unit, victim: Unit, damage: number): void {
    victim.hitPoints -= damage;
    for (const onlooker of this.audience) onlooker.struck(striker, victim, damage);
    if (victim.hitPoints === 0) this.remove(victim, 'destroyed');
  }

  /** Announces a change to a unit's condition that has already been made. */
  changed(unit: Unit): void {
    for (const observer of this.observers) observer.changed(unit);
  }

  remove(unit: Unit, how: 'destroyed' | 'disbanded'): void {
    unit.hitPoints = 0;
    this.lift(unit);
    for (const onlooker of this.audience) onlooker.removed(unit, how);
    this.aloft.delete(unit);
  }

  /** Gives the city on a hex, if there is one, to a seat or to nobody. */
  handOver(hex: Hex, owner: number | null): void {
    const old = this.cities.get(hex);
    if (!old || old.owner === owner) return;
    if (old.owner !== null) {
      const { forces } = this.state.seats[old.owner];
      forces.cities = forces.cities.filter((city) => city.hex !== hex);
      this.evacuate(old.owner, hex);
    }
    if (owner !== null) this.state.seats[owner].forces.cities.push(newCity(hex));
    const city = { ...old, owner };
    this.cities.set(hex, city);
    for (const onlooker of this.audience) onlooker.captured(city, old.owner);
  }

  /** Takes a seat off the board: its units vanish and its cities turn neutral. */
  dissolve(seat: number): void {
    const { forces } = this.state.seats[seat];
    for (const unit of forces.units) if (unit.hitPoints > 0) this.remove(unit, 'disbanded');
    // A teammate's garrison keeps the city that it stands in.
    for (const { hex } of forces.cities) this.handOver(hex, this.unitAt[hex]?.seat ?? null);
    forces.units = [];
  }

  /** The fallen stay in their seats' lists until this, since taking each one out is slow. */
  buryTheDead(): void {
    for (const { forces } of this.state.seats) {
      forces.units = forces.units.filter((unit) => unit.hitPoints > 0);
    }
  }

  /** Fixes every seat's knowledge, and returns every seat's stream. */
  finish(committed: readonly boolean[]): Observation[][] {
    this.observers.forEach((observer, seat) => observer.finish(committed[seat]));
    return this.observers.map(({ recorder }) => recorder.stream);
  }

  /** Ships and aircraft in a falling city escape to another in reach, or are lost. */
  private evacuate(seat: number, city: Hex): void {
    const situation = this.situationOf(seat);
    for (const unit of situation.berthedAt(city)) {
      const haven = havenFor(situation, unit);
      if (haven === undefined) this.remove(unit, 'destroyed');
      else this.move(unit, [haven]);
    }
  }

  private place(unit: Unit): void {
    if (holdsHex(this.rules, unit.type, this.terrain[unit.hex])) this.unitAt[unit.hex] = unit;
  }

  private lift(unit: Unit): void {
    if (this.unitAt[unit.hex] === unit) this.unitAt[unit.hex] = undefined;
  }
}
