import { holdsHex, type Unit } from '../forces.ts';
import { gridOf, type Hex } from '../grid.ts';
import type { GameState } from '../state.ts';
import { Terrain } from '../terrain.ts';
import { domainOn } from '../view/combat.ts';
import { Grade, type Condition, type Contact, type KnownCity } from '../view/knowledge.ts';
import { areAllies } from '../view/sides.ts';
import type { Situation } from '../view/situation.ts';
import type { PlayerView } from '../view/view.ts';
import { Recorder } from './recorder.ts';
import { Sight, type Watcher } from './sight.ts';

/** The true map and what is on it. */
export interface World {
  readonly state: GameState;
  readonly terrain: Uint8Array;
  readonly unitAt: readonly (Unit | undefined)[];
  readonly cities: ReadonlyMap<Hex, KnownCity>;
  readonly aloft: ReadonlySet<Unit>;
}

/**
 * One seat's eyes during a turn, which are also its teammates'. It is told everything that happens,
 * and passes to its Recorder only what that seat can see. All of the fog is here.
 */
export class Observer {
  readonly recorder: Recorder;
  private readonly situation: Situation;
  private readonly sight: Sight;
  private readonly cityWatcher: Watcher;
  /** By seat: whether its eyes are this seat's. */
  private readonly friends: readonly boolean[];
  private readonly fought = new Set<Unit>();
  /** The Contact ids of other seats' aircraft that are overhead. */
  private readonly overhead = new Map<Unit, number>();

  constructor(
    private readonly world: World,
    private readonly view: PlayerView,
  ) {
    const { rules, seat } = view;
    this.recorder = new Recorder(view);
    this.situation = this.recorder.situation;
    this.sight = new Sight(gridOf(view));
    this.cityWatcher = { sight: rules.citySight, sonar: true };
    this.friends = view.roles.map((_, other) => areAllies(view, seat, other));
    for (const { forces } of world.state.seats.filter((_, other) => this.friends[other])) {
      for (const unit of forces.units) this.sight.count(unit.hex, rules.units[unit.type], 1);
      for (const city of forces.cities) this.sight.count(city.hex, this.cityWatcher, 1);
    }
  }

  /** Learns the ground of a hex, and the city on it. */
  survey(hex: Hex): void {
    const terrain = this.world.terrain[hex];
    this.recorder.seeGround(hex, terrain);
    const city = terrain === Terrain.City ? this.world.cities.get(hex) : undefined;
    if (city) this.recorder.seeCity(city);
  }

  /** Brings what is known of a hex into line with what can be seen of it now. */
  look(hex: Hex): void {
    if (this.sight.grades[hex] >= Grade.Sighting) this.survey(hex);
    const unit = this.world.unitAt[hex];
    if (unit && !this.owns(unit)) this.track(unit, this.situation.contactAt(hex));
  }

  appeared(unit: Unit): void {
    const { id, type, hex } = unit;
    if (this.owns(unit)) {
      this.situation.station(unit);
      this.recorder.report({ kind: 'built', id, type, hex });
    } else {
      this.track(unit, undefined);
    }
    if (this.friends[unit.seat]) this.watch(hex, this.view.rules.units[type], 1);
  }

  /** The unit has gone from `from` along `path`, on whose hexes before the last it did not stop. */
  moved(unit: Unit, from: Hex, path: Hex[]): void {
    if (this.isBlindTo(unit, from) && this.isBlindTo(unit, unit.hex)) return;
    if (this.owns(unit)) {
      this.situation.unstation(unit, from);
      if (!this.world.aloft.has(unit)) this.situation.station(unit);
      this.recorder.report({ kind: 'moved', id: unit.id, path });
    } else {
      this.follow(unit, from, path);
    }
    if (!this.friends[unit.seat]) return;
    const watcher = this.view.rules.units[unit.type];
    this.watch(unit.hex, watcher, 1);
    this.watch(from, watcher, -1);
  }

  /** Something about a unit has changed that may show, or that may hide it. */
  changed(unit: Unit): void {
    if (this.owns(unit) || this.isBlindTo(unit, unit.hex)) return;
    this.track(unit, this.contactFor(unit, unit.hex));
  }

  struck(striker: Unit, victim: Unit, damage: number): void {
    if (this.isBlindTo(striker, striker.hex) && this.isBlindTo(victim, victim.hex)) return;
    if (this.friends[striker.seat] || this.friends[victim.seat])
      this.fought.add(striker).add(victim);
    this.changed(striker);
    this.changed(victim);
    const id = this.idOf(victim);
    const grade = this.gradeOf(victim);
    if (id === null || grade < Grade.Sighting) return;
    const wound = grade === Grade.Assessment ? { damage, hitPoints: victim.hitPoints } : null;
    this.recorder.report({ kind: 'struck', id, by: this.idOf(striker), wound });
  }

  removed(unit: Unit, kind: 'destroyed' | 'disbanded'): void {
    const [id, contact] = [this.idOf(unit), this.contactFor(unit, unit.hex)];
    if (this.owns(unit)) this.situation.unstation(unit, unit.hex);
    if (contact && this.gradeOf(unit) < Grade.Sighting) {
      this.recorder.lose(contact);
    } else if (id !== null) {
      if (contact) this.situation.erase(contact);
      this.recorder.report({ kind, id });
    }
    if (this.friends[unit.seat]) this.watch(unit.hex, this.view.rules.units[unit.type], -1);
  }

  captured({ hex, owner }: KnownCity, formerOwner: number | null): void {
    if (this.sight.grades[hex] < Grade.Sighting) return;
    this.survey(hex);
    this.recorder.report({ kind: 'captured', hex, owner, formerOwner });
    if (owner !== null && this.friends[owner]) this.watch(hex, this.cityWatcher, 1);
    if (formerOwner !== null && this.friends[formerOwner]) this.watch(hex, this.cityWatcher, -1);
  }

  finish(committed: boolean): void {
    // An Assessment is trusted until the end of the next turn, when it is renewed or forgotten.
    for (const contact of this.situation.contacts.values()) {
      const unit = contact.condition && this.world.unitAt[contact.hex];
      if (unit) this.track(unit, contact, null);
    }
    this.recorder.finish(this.sight.grades, committed);
  }

  private watch(post: Hex, watcher: Watcher, change: 1 | -1): void {
    const regraded: Hex[] = [];
    this.sight.count(post, watcher, change, regraded);
    for (const hex of regraded) this.look(hex);
  }

  /** A Contact keeps its id only if every step of its move could be seen. */
  private follow(unit: Unit, from: Hex, path: Hex[]): void {
    let contact = this.contactFor(unit, from);
    const id = contact?.id ?? this.overhead.get(unit);
    if (id !== undefined && path.every((hex) => this.gradeOf(unit, hex) > Grade.Unseen)) {
      this.recorder.report({ kind: 'moved', id, path });
    } else if (contact) {
      this.lose(unit, contact);
      contact = undefined;
    } else if (id !== undefined) {
      this.loseAircraft(unit, id);
    }
    const known = contact?.condition;
    // Whatever else was known of it, it is no longer dug in.
    this.track(
      unit,
      contact,
      known && { hitPoints: known.hitPoints, dugIn: false, stance: known.stance },
    );
  }

  /** `remembered` is what stands for its condition if it is not under Assessment. */
  private track(
    unit: Unit,
    contact: Contact | undefined,
    remembered: Condition | null = contact?.condition ?? null,
  ): void {
    const { hex, seat: owner, type, hitPoints, dugIn, stance } = unit;
    const grade = this.gradeOf(unit);
    if (grade === Grade.Unseen) {
      if (contact) this.lose(unit, contact);
      return;
    }
    const domain = domainOn(this.view.rules, type, this.world.terrain[hex]);
    const identity = contact?.identity ?? (grade >= Grade.Sighting ? { owner, type } : null);
    const condition = grade === Grade.Assessment ? { hitPoints, dugIn, stance } : remembered;
    if (contact) {
      this.recorder.update(contact, { id: contact.id, hex, domain, identity, condition });
    } else if (domain !== 'air') {
      this.recorder.spot({ hex, domain, identity, condition });
    } else if (!this.overhead.has(unit)) {
      this.overhead.set(unit, this.recorder.glimpse({ hex, domain, identity, condition }).id);
    }
  }

  /** If it is seen again it is a stranger, so even having fought it must be forgotten. */
  private lose(unit: Unit, contact: Contact): void {
    this.fought.delete(unit);
    this.recorder.lose(contact);
  }

  private loseAircraft(unit: Unit, id: number): void {
    this.fought.delete(unit);
    this.overhead.delete(unit);
    this.recorder.report({ kind: 'lost', id });
  }

  /** How well a unit is seen, or would be on a hex. Nobody else sees into a port or a hangar. */
  private gradeOf(unit: Unit, hex: Hex = unit.hex): number {
    if (this.owns(unit)) return Grade.Assessment;
    const isFriend = this.friends[unit.seat];
    const grade = this.sight.grades[hex];
    if (grade === Grade.Unseen && !isFriend) return grade;
    const { rules } = this.view;
    const { domain, dives } = rules.units[unit.type];
    const isOut =
      domain === 'air'
        ? this.world.aloft.has(unit)
        : holdsHex(rules, unit.type, this.world.terrain[hex]);
    if (!isOut) return Grade.Unseen;
    if (isFriend || this.fought.has(unit)) return Grade.Assessment;
    if (domain === 'air') return grade >= Grade.Sighting ? Grade.Sighting : Grade.Unseen;
    return dives && unit.surfaced === 0 && !this.sight.hears(hex) ? Grade.Unseen : grade;
  }

  /** The Contact, if any, that stands for another seat's unit which holds or held a hex. */
  private contactFor(unit: Unit, hex: Hex): Contact | undefined {
    const contact = this.situation.contactAt(hex);
    return contact && holdsHex(this.view.rules, unit.type, this.world.terrain[hex])
      ? contact
      : undefined;
  }

  private idOf(unit: Unit): number | null {
    if (this.owns(unit)) return unit.id;
    return this.contactFor(unit, unit.hex)?.id ?? this.overhead.get(unit) ?? null;
  }

  /** Most of what happens is nowhere near a given seat, and this is the quick way to tell. */
  private isBlindTo(unit: Unit, hex: Hex): boolean {
    return (
      this.sight.grades[hex] === Grade.Unseen &&
      !this.friends[unit.seat] &&
      this.overhead.size === 0
    );
  }

  private owns(unit: Unit): boolean {
    return unit.seat === this.view.seat;
  }
}
