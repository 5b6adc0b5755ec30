import type { Unit } from '../forces.ts';
import { gridOf, type Grid, type Hex } from '../grid.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Contact, KnownCity } from './knowledge.ts';
import type { PlayerView } from './view.ts';

/**
 * A view, indexed by hex. Every route, target and forecast is worked out from one of these: the
 * board and the bots make theirs from a view, and the Cascade keeps one up to date for each seat.
 */
export class Situation {
  readonly rules: Ruleset;
  readonly grid: Grid;
  readonly terrain: Uint8Array;
  readonly cities = new Map<Hex, KnownCity>();
  readonly contacts = new Map<number, Contact>();
  readonly unitAt: (Unit | undefined)[];
  readonly contactAt: (Contact | undefined)[];
  private readonly enemiesBeside: Uint8Array;

  constructor(readonly view: PlayerView) {
    this.rules = view.rules;
    this.grid = gridOf(view);
    this.terrain = view.knowledge.terrain;
    this.unitAt = new Array<Unit | undefined>(this.grid.size);
    this.contactAt = new Array<Contact | undefined>(this.grid.size);
    this.enemiesBeside = new Uint8Array(this.grid.size);
    for (const unit of view.forces.units) this.unitAt[unit.hex] = unit;
    for (const city of view.knowledge.cities) this.cities.set(city.hex, city);
    for (const contact of view.knowledge.contacts) this.plot(contact);
  }

  /** Records a Contact, in place of whatever was known under its id. */
  plot(contact: Contact): void {
    const old = this.contacts.get(contact.id);
    this.contacts.set(contact.id, contact);
    if (old?.hex !== contact.hex) {
      if (old) this.vacate(old.hex);
      for (const hex of this.grid.neighbours(contact.hex)) this.enemiesBeside[hex]++;
    }
    this.contactAt[contact.hex] = contact;
  }

  erase(contact: Contact): void {
    this.contacts.delete(contact.id);
    this.vacate(contact.hex);
  }

  isBesideEnemy(hex: Hex): boolean {
    return this.enemiesBeside[hex] > 0;
  }

  isOwnCity(hex: Hex): boolean {
    return this.cities.get(hex)?.owner === this.view.seat;
  }

  private vacate(hex: Hex): void {
    this.contactAt[hex] = undefined;
    for (const beside of this.grid.neighbours(hex)) this.enemiesBeside[beside]--;
  }
}
