import type { Unit } from '../forces.ts';
import { gridOf, type Hex } from '../grid.ts';
import { Terrain } from '../terrain.ts';
import { Grade, type Contact, type KnownCity } from '../view/knowledge.ts';
import type { PlayerView } from '../view/view.ts';
import { Recorder } from './recorder.ts';
import { Sight } from './sight.ts';

/** The true map and what is on it. */
export interface World {
  readonly terrain: Uint8Array;
  readonly unitAt: readonly (Unit | undefined)[];
  readonly cities: ReadonlyMap<Hex, KnownCity>;
}

/**
 * One seat's eyes during a turn. It is told everything that happens, and passes to its Recorder only
 * what that seat can see. All of the fog is here.
 */
export class Observer {
  readonly recorder: Recorder;
  private readonly sight: Sight;
  private readonly contactAt: readonly (Contact | undefined)[];
  private readonly fought = new Set<Unit>();

  constructor(
    private readonly world: World,
    private readonly view: PlayerView,
  ) {
    this.recorder = new Recorder(view);
    this.contactAt = this.recorder.situation.contactAt;
    this.sight = new Sight(gridOf(view));
    const { units, cities } = view.forces;
    for (const unit of units) this.sight.count(unit.hex, this.sightOf(unit), 1);
    for (const city of cities) this.sight.count(city.hex, view.rules.citySight, 1);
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
    const grade = this.sight.gradeAt(hex);
    if (grade >= Grade.Sighting) this.survey(hex);
    const unit = this.world.unitAt[hex];
    if (unit && !this.owns(unit)) this.track(unit, this.contactAt[hex]);
  }

  appeared(unit: Unit): void {
    const { id, type, hex } = unit;
    if (!this.owns(unit)) return this.track(unit, undefined);
    this.recorder.situation.unitAt[hex] = unit;
    this.recorder.report({ kind: 'built', id, type, hex });
    this.watch(hex, this.sightOf(unit), 1);
  }

  /** The unit has gone from `from` along `path`, whose hexes before the last hold its friends. */
  moved(unit: Unit, from: Hex, path: Hex[]): void {
    if (this.owns(unit)) {
      const { unitAt } = this.recorder.situation;
      unitAt[from] = undefined;
      unitAt[unit.hex] = unit;
      this.recorder.report({ kind: 'moved', id: unit.id, path });
      this.watch(unit.hex, this.sightOf(unit), 1);
      this.watch(from, this.sightOf(unit), -1);
      return;
    }
    let contact = this.contactAt[from];
    if (contact && path.every((hex) => this.sight.gradeAt(hex) > Grade.Unseen)) {
      this.recorder.report({ kind: 'moved', id: contact.id, path });
    } else if (contact) {
      this.recorder.lose(contact);
      contact = undefined;
    }
    this.track(unit, contact);
  }

  /** Something has changed that only an Assessment would show. */
  changed(unit: Unit): void {
    if (!this.owns(unit)) this.track(unit, this.contactAt[unit.hex]);
  }

  struck(striker: Unit, victim: Unit, damage: number): void {
    if (this.owns(striker) || this.owns(victim)) this.fought.add(striker).add(victim);
    this.changed(striker);
    this.changed(victim);
    const grade = this.gradeOf(victim);
    if (grade < Grade.Sighting) return;
    this.recorder.report({
      kind: 'struck',
      id: this.contactAt[victim.hex]?.id ?? victim.id,
      from: this.gradeOf(striker) > Grade.Unseen ? striker.hex : null,
      damage: grade === Grade.Assessment ? damage : null,
    });
  }

  removed(unit: Unit, kind: 'destroyed' | 'disbanded'): void {
    const { situation } = this.recorder;
    const contact = this.contactAt[unit.hex];
    if (this.owns(unit)) {
      situation.unitAt[unit.hex] = undefined;
      this.recorder.report({ kind, id: unit.id });
      this.watch(unit.hex, this.sightOf(unit), -1);
    } else if (contact && this.gradeOf(unit) >= Grade.Sighting) {
      situation.erase(contact);
      this.recorder.report({ kind, id: contact.id });
    } else if (contact) {
      this.recorder.lose(contact);
    }
  }

  captured({ hex, owner }: KnownCity, formerOwner: number | null): void {
    if (this.sight.gradeAt(hex) < Grade.Sighting) return;
    const { seat, rules } = this.view;
    this.survey(hex);
    this.recorder.report({ kind: 'captured', hex, owner, formerOwner });
    if (owner === seat) this.watch(hex, rules.citySight, 1);
    if (formerOwner === seat) this.watch(hex, rules.citySight, -1);
  }

  finish(): void {
    this.recorder.finish((hex) => this.sight.gradeAt(hex) >= Grade.Sighting);
  }

  private watch(post: Hex, sight: number, change: 1 | -1): void {
    const regraded: Hex[] = [];
    this.sight.count(post, sight, change, regraded);
    for (const hex of regraded) this.look(hex);
  }

  private track(enemy: Unit, contact: Contact | undefined): void {
    const grade = this.gradeOf(enemy);
    if (grade === Grade.Unseen) {
      if (contact) this.recorder.lose(contact);
      return;
    }
    const { hex, seat: owner, type, hitPoints, dugIn, stance } = enemy;
    const identity = contact?.identity ?? (grade >= Grade.Sighting ? { owner, type } : null);
    const condition = grade === Grade.Assessment ? { hitPoints, dugIn, stance } : null;
    if (contact) this.recorder.update(contact, { id: contact.id, hex, identity, condition });
    else this.recorder.spot({ hex, identity, condition });
  }

  private gradeOf(unit: Unit): number {
    const grade = this.sight.gradeAt(unit.hex);
    return grade > Grade.Unseen && this.fought.has(unit) ? Grade.Assessment : grade;
  }

  private owns(unit: Unit): boolean {
    return unit.seat === this.view.seat;
  }

  private sightOf(unit: Unit): number {
    return this.view.rules.units[unit.type].sight;
  }
}
