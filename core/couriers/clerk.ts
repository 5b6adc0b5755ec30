import { gridOf, type Hex } from '../grid.ts';
import { couldBe } from '../knowledge/recorder.ts';
import { Terrain } from '../terrain.ts';
import type { Ghost, Knowledge, KnownCity } from '../view/knowledge.ts';
import { areAllies } from '../view/sides.ts';
import type { Office } from './office.ts';
import type { Retelling } from './retelling.ts';
import { keyOf, type Satchel, type Sighting } from './satchel.ts';
import { Memory, memoryOf, WORN_OUT, type CourierView } from './view/bureau.ts';
import type { Network } from './view/network.ts';

/** Writes what has arrived on the capital's map. A report never displaces a later one. */
export class Clerk {
  private readonly view: CourierView;
  private readonly knowledge: Knowledge;
  private readonly cities: Map<Hex, KnownCity>;
  private readonly charted: Hex[] = [];

  constructor(
    private readonly office: Office,
    private readonly retelling: Retelling,
  ) {
    this.view = office.view;
    this.knowledge = this.view.knowledge;
    this.cities = new Map(this.knowledge.cities.map((city) => [city.hex, city]));
  }

  file(satchels: readonly Satchel[], network: Network): void {
    this.age(network);
    for (const satchel of satchels) this.fileGround(satchel);
    this.fileOwnAffairs();
    if (this.charted.length > 0) this.retelling.tell({ kind: 'charted', hexes: this.charted });
    for (const satchel of satchels) this.fileDeeds(satchel);
    this.fileSightings(satchels);
    this.forget();
  }

  private age({ tier, isBlackout }: Network): void {
    const { fadePercent, blackoutFadePercent } = this.view.rules.couriers;
    const haste = 100 + (isBlackout ? blackoutFadePercent : 0);
    const rate = Math.round((fadePercent[tier] * haste) / 100);
    const { wear } = this.view.bureau;
    for (let hex = 0; hex < wear.length; hex++) wear[hex] = Math.min(WORN_OUT, wear[hex] + rate);
  }

  private see(hex: Hex, date: number): boolean {
    const { terrain, seenOn } = this.knowledge;
    if (terrain[hex] === Terrain.Unknown) {
      terrain[hex] = this.office.state.map.terrain[hex];
      this.charted.push(hex);
    }
    if (date < seenOn[hex]) return false;
    if (date > seenOn[hex]) this.view.bureau.wear[hex] = 0;
    seenOn[hex] = date;
    return true;
  }

  private fileGround({ hexes, dates, cities, lines }: Satchel): void {
    const { bureau, seat } = this.view;
    const news = new Set(hexes.filter((hex, index) => this.see(hex, dates[index])));
    for (const city of cities) {
      const isKnown = this.cities.has(city.hex);
      // A seat knows better than any report which cities are its own.
      if (!isKnown || (news.has(city.hex) && city.owner !== seat && !city.forgotten))
        this.cities.set(city.hex, city);
    }
    bureau.seenLines = [
      ...bureau.seenLines.filter(({ hex }) => !news.has(hex)),
      ...lines.filter(({ hex }) => news.has(hex)),
    ];
  }

  /** The ground under its own units, and its own cities, are known at once. */
  private fileOwnAffairs(): void {
    const { turn, forces } = this.view;
    const { trodden } = this.retelling;
    const held = new Set([...forces.units, ...forces.cities].map(({ hex }) => hex));
    for (const hex of trodden) this.see(hex, turn - 1);
    for (const hex of held) this.see(hex, turn);
    for (const city of this.office.spot.knowledge.cities) {
      if (held.has(city.hex) || trodden.has(city.hex)) this.cities.set(city.hex, city);
    }
  }

  private fileDeeds({ source, deeds }: Satchel): void {
    const { retelling } = this;
    for (const { observation } of deeds) {
      if (observation.kind === 'captured') {
        retelling.tell(observation);
        continue;
      }
      const key = keyOf(source, observation.id);
      const fallen = retelling.shown.get(key);
      if (fallen) retelling.tell({ kind: observation.kind, id: fallen.id });
      retelling.shown.delete(key);
    }
  }

  /** The Contacts are those in this turn's reports. Any other is left as a ghost. */
  private fileSightings(satchels: readonly Satchel[]): void {
    const { knowledge, retelling, view } = this;
    const { shown, lost } = retelling;
    const contacts = new Map<number, Sighting>();
    for (const [key, { hex, domain, identity, condition, turn }] of this.latestIn(satchels)) {
      const old = shown.get(key);
      const id = retelling.idFor(key);
      const contact = {
        id,
        hex,
        domain,
        identity: identity ?? old?.identity ?? null,
        condition,
        turn,
      };
      contacts.set(key, contact);
      view.bureau.wear[hex] = 0;
      if (old && old.hex !== hex) retelling.tell({ kind: 'moved', id, path: [hex] });
      if (!old || (identity && !old.identity)) retelling.tell({ kind: 'spotted', contact });
    }
    const missing = [...shown].flatMap(([key, contact]) => (contacts.has(key) ? [] : [contact]));
    for (const { id } of missing) retelling.tell({ kind: 'lost', id });

    const leavesGhost = ({ domain, identity }: Sighting): boolean =>
      domain !== 'air' && !areAllies(view, view.seat, identity?.owner ?? null);
    const ghosts = [...lost, ...missing]
      .filter(leavesGhost)
      .map(({ hex, domain, identity, turn }): Ghost => ({ hex, domain, identity, turn }));
    const byHex = new Map([...knowledge.ghosts, ...ghosts].map((ghost) => [ghost.hex, ghost]));
    const [grid, before] = [gridOf(view), new Set(knowledge.contacts.map(({ id }) => id))];
    for (const contact of contacts.values()) {
      byHex.delete(contact.hex);
      if (before.has(contact.id)) continue;
      const former = [...byHex.values()].find((ghost) => couldBe(grid, ghost, contact));
      if (former) byHex.delete(former.hex);
    }
    knowledge.ghosts = [...byHex.values()];
    knowledge.contacts = [...contacts.values()];
    this.office.headquarters.keys = [...contacts.keys()];
  }

  /** By key: the latest word of each Contact that nothing later has given the lie to. */
  private latestIn(satchels: readonly Satchel[]): Map<number, Sighting> {
    const { seenOn } = this.knowledge;
    const isOwn = (source: number): number => Number(source === this.view.seat);
    const all = satchels
      .flatMap(({ source, sightings }) => sightings.map((sighting) => ({ source, sighting })))
      .sort(
        (a, b) =>
          b.sighting.turn - a.sighting.turn ||
          isOwn(b.source) - isOwn(a.source) ||
          a.sighting.hex - b.sighting.hex,
      );
    const [latest, taken] = [new Map<number, Sighting>(), new Set<Hex>()];
    for (const { source, sighting } of all) {
      const key = keyOf(source, sighting.id);
      if (latest.has(key) || taken.has(sighting.hex) || sighting.turn < seenOn[sighting.hex])
        continue;
      latest.set(key, sighting);
      taken.add(sighting.hex);
    }
    return latest;
  }

  private forget(): void {
    const { knowledge, view } = this;
    const { bureau, rules, standings } = view;
    const isWhole = ({ hex }: { hex: Hex }): boolean => memoryOf(view, hex) === Memory.Whole;
    // Seeing a hex empty lays its ghost, unless that is of a submarine, which may only have dived.
    const isLaid = ({ hex, turn, identity }: Ghost): boolean =>
      knowledge.seenOn[hex] >
      turn + (identity && rules.units[identity.type].dives ? rules.ghostTurns : 0);
    knowledge.ghosts = knowledge.ghosts.filter((ghost) => isWhole(ghost) && !isLaid(ghost));
    bureau.seenLines = bureau.seenLines.filter(isWhole);
    knowledge.cities = [...this.cities.values()].map((city) => {
      if (memoryOf(view, city.hex) === Memory.Gone)
        return { ...city, owner: null, forgotten: true };
      return city.owner !== null && standings[city.owner].conceded
        ? { ...city, owner: null }
        : city;
    });
  }
}
