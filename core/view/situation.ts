import { spares } from '../couriers/view/bureau.ts';
import { holdsHex, type Unit } from '../forces.ts';
import { gridOf, type Grid, type Hex } from '../grid.ts';
import type { Fallback } from '../orders/order.ts';
import { lowest } from '../pick.ts';
import type { Ruleset, UnitType } from '../rules/ruleset.ts';
import { Terrain } from '../terrain.ts';
import type { Contact, KnownCity } from './knowledge.ts';
import { areAllies } from './sides.ts';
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
  /** By id: enemies and teammates alike. */
  readonly contacts = new Map<number, Contact>();
  /** The seat's own unit that holds each hex. */
  readonly unitAt: (Unit | undefined)[];
  readonly enemyAt: (Contact | undefined)[];
  readonly allyAt = new Map<Hex, Contact>();
  /** Units under a treaty, which can be neither attacked nor passed through. */
  private readonly bystanderAt = new Map<Hex, Contact>();
  /** By seat. */
  private readonly hostile: readonly boolean[];
  private readonly hasTreaties: boolean;
  private readonly berthed = new Map<Hex, Unit[]>();
  private readonly enemiesBeside: Uint8Array;

  constructor(readonly view: PlayerView) {
    this.rules = view.rules;
    this.grid = gridOf(view);
    this.terrain = view.knowledge.terrain;
    this.unitAt = new Array<Unit | undefined>(this.grid.size);
    this.enemyAt = new Array<Contact | undefined>(this.grid.size);
    this.enemiesBeside = new Uint8Array(this.grid.size);
    const spared = view.roles.map((_, seat) => spares(view, seat));
    this.hasTreaties = spared.includes(true);
    this.hostile = spared.map((isSpared, seat) => !isSpared && !areAllies(view, view.seat, seat));
    for (const unit of view.forces.units) this.station(unit);
    for (const city of view.knowledge.cities) this.cities.set(city.hex, city);
    for (const contact of view.knowledge.contacts) this.plot(contact);
  }

  /** Puts one of the seat's own units on its hex, or in a berth there. */
  station(unit: Unit): void {
    const { hex } = unit;
    if (holdsHex(this.rules, unit.type, this.terrain[hex])) this.unitAt[hex] = unit;
    else this.berthed.set(hex, [...this.berthedAt(hex), unit]);
  }

  unstation(unit: Unit, from: Hex): void {
    if (this.unitAt[from] === unit) this.unitAt[from] = undefined;
    else
      this.berthed.set(
        from,
        this.berthedAt(from).filter((other) => other !== unit),
      );
  }

  /** Records a Contact, in place of whatever was known under its id. */
  plot(contact: Contact): void {
    const old = this.contacts.get(contact.id);
    this.contacts.set(contact.id, contact);
    if (old?.hex !== contact.hex || old.identity !== contact.identity) {
      if (old) this.vacate(old);
      this.countZone(contact, 1);
    }
    if (this.isEnemy(contact)) this.enemyAt[contact.hex] = contact;
    else (this.isAlly(contact) ? this.allyAt : this.bystanderAt).set(contact.hex, contact);
  }

  erase(contact: Contact): void {
    this.contacts.delete(contact.id);
    this.vacate(contact);
  }

  contactAt(hex: Hex): Contact | undefined {
    const other = this.enemyAt[hex] ?? this.teammateAt(hex);
    return other ?? (this.hasTreaties ? this.bystanderAt.get(hex) : undefined);
  }

  teammateAt(hex: Hex): Contact | undefined {
    return this.allyAt.size > 0 ? this.allyAt.get(hex) : undefined;
  }

  /** The seat's own ships and aircraft in a city. */
  berthedAt(hex: Hex): readonly Unit[] {
    return this.berthed.get(hex) ?? [];
  }

  /** Whether the seat has a city on this hex with room for another ship or aircraft of a type. */
  hasBerth(hex: Hex, type: UnitType): boolean {
    const { units, berths } = this.rules;
    const { domain } = units[type];
    const taken = this.berthedAt(hex).filter((unit) => units[unit.type].domain === domain);
    return domain !== 'land' && this.isOwnCity(hex) && taken.length < berths[domain];
  }

  /** Whether an enemy land unit stands next to a hex. */
  isBesideEnemy(hex: Hex): boolean {
    return this.enemiesBeside[hex] > 0;
  }

  isAlly({ identity }: Pick<Contact, 'identity'>): boolean {
    return identity !== null && areAllies(this.view, this.view.seat, identity.owner);
  }

  /** A Trace is taken for one. */
  isEnemy({ identity }: Pick<Contact, 'identity'>): boolean {
    return identity === null || this.hostile[identity.owner];
  }

  isAtWarWith(seat: number): boolean {
    return this.hostile[seat];
  }

  /** Whether a treaty keeps the seat's units off a hex: another's unit or city is there. */
  isOffLimits(hex: Hex): boolean {
    if (!this.hasTreaties) return false;
    const owner = this.terrain[hex] === Terrain.City ? (this.cities.get(hex)?.owner ?? null) : null;
    return this.bystanderAt.has(hex) || (owner !== null && spares(this.view, owner));
  }

  /** Of all that the seat knows, whoever holds them. */
  nearestCity(hex: Hex): KnownCity | undefined {
    return lowest(this.cities.values(), (city) => this.grid.distance(hex, city.hex));
  }

  isOwnCity(hex: Hex): boolean {
    return this.cities.get(hex)?.owner === this.view.seat;
  }

  isFriendlyCity(hex: Hex): boolean {
    return areAllies(this.view, this.view.seat, this.cities.get(hex)?.owner ?? null);
  }

  /** Known to be a city, and neutral or an enemy's. */
  isForeignCity(hex: Hex): boolean {
    return (
      this.terrain[hex] === Terrain.City && !this.isFriendlyCity(hex) && !this.isOffLimits(hex)
    );
  }

  /** Whether a hex is yet to be explored. The rim of the map is always empty sea. */
  isUnexplored(hex: Hex): boolean {
    return this.terrain[hex] === Terrain.Unknown && !this.grid.isOnRim(hex);
  }

  /** The kind of Posture that a unit is under: its own, or else the seat's Fallback. */
  postureOf({ posture }: Unit): Fallback {
    return posture?.kind ?? this.view.forces.fallback;
  }

  private vacate(contact: Contact): void {
    if (this.isEnemy(contact)) this.enemyAt[contact.hex] = undefined;
    else (this.isAlly(contact) ? this.allyAt : this.bystanderAt).delete(contact.hex);
    this.countZone(contact, -1);
  }

  private countZone(contact: Contact, change: 1 | -1): void {
    if (contact.domain !== 'land' || !this.isEnemy(contact)) return;
    for (const hex of this.grid.neighbours(contact.hex)) this.enemiesBeside[hex] += change;
  }
}
