import type { Hex } from '../grid.ts';
import { append } from '../knowledge/recorder.ts';
import type { Contact, Identity } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import { areAllies } from '../view/sides.ts';
import type { Office } from './office.ts';
import { keyOf, type Deed, type Sighting } from './satchel.ts';

type Seen<Kind> = Observation & { kind: Kind };

/**
 * A turn as the capital follows it: all that befalls its own units, and whatever happens where the
 * news is on time. It must be made before the Cascade, to know where everything began.
 */
export class Retelling {
  readonly stream: Observation[] = [];
  /** By key: the Contacts on the capital's map at this point in the telling. */
  readonly shown = new Map<number, Sighting>();
  /** Those that slipped away while they were watched. */
  readonly lost: Sighting[] = [];
  /** The hexes that its own units crossed, and the cities that it took or lost. */
  readonly trodden = new Set<Hex>();
  /** What must go home by courier. */
  readonly deeds: Deed[] = [];
  /** By their ids on the spot. */
  private readonly tracked: Map<number, Contact>;
  private readonly own: Map<number, Hex>;
  private readonly attacked = new Set<number>();
  private readonly turn: number;

  constructor(private readonly office: Office) {
    const { turn, forces, knowledge } = office.spot;
    const { keys, knowledge: known } = office.headquarters;
    this.turn = turn;
    known.contacts.forEach((contact, index) => this.shown.set(keys[index], { turn, ...contact }));
    this.tracked = new Map(knowledge.contacts.map((contact) => [contact.id, contact]));
    this.own = new Map(forces.units.map(({ id, hex }) => [id, hex]));
  }

  tell(observation: Observation): void {
    append(this.stream, observation);
  }

  /** The capital's id for a Contact: the one that it has, if it is on the map. */
  idFor(key: number): number {
    return this.shown.get(key)?.id ?? -++this.office.headquarters.knowledge.contactsMade;
  }

  relay(stream: readonly Observation[]): void {
    stream.forEach((seen, index) => this.hear(seen, index > 0 ? stream[index - 1] : undefined));
  }

  private hear(seen: Observation, previous: Observation | undefined): void {
    switch (seen.kind) {
      case 'charted':
        return this.chart(seen.hexes.filter((hex) => this.isOnTime(hex)));
      case 'spotted':
        this.tracked.set(seen.contact.id, seen.contact);
        if (this.isOnTime(seen.contact.hex)) this.show(seen.contact, seen.contact.identity);
        return;
      case 'moved':
        return seen.id > 0 ? this.march(seen) : this.follow(seen);
      case 'struck':
        return this.strike(seen, previous);
      case 'lost':
      case 'destroyed':
      case 'disbanded':
        return seen.id > 0 ? this.tell(seen) : this.drop(seen.kind, seen.id);
      case 'captured':
        return this.capture(seen);
      case 'built':
        this.own.set(seen.id, seen.hex);
        this.trodden.add(seen.hex);
        return this.tell(seen);
      case 'out':
        if (this.office.bureau.relations[seen.seat].met) this.tell(seen);
        return;
      default:
        return this.tell(seen);
    }
  }

  private chart(hexes: Hex[]): void {
    if (hexes.length > 0) this.tell({ kind: 'charted', hexes });
  }

  private march({ id, path }: Seen<'moved'>): void {
    const end = path[path.length - 1];
    this.own.set(id, end);
    for (const hex of path) this.trodden.add(hex);
    this.tell({ kind: 'moved', id, path });
  }

  /** Shows as much of a Contact's move as is made where the news is on time. */
  private follow({ id, path }: Seen<'moved'>): void {
    for (const hex of path) {
      const [contact, live] = [this.tracked.get(id), this.live(id)];
      if (!contact) return;
      if (live && !this.isOnTime(hex)) this.drop('lost', id);
      this.tracked.set(id, { ...contact, hex });
      if (!this.isOnTime(hex)) continue;
      if (live) {
        this.shown.set(this.keyOf(id), { ...live, hex, turn: this.turn });
        this.tell({ kind: 'moved', id: live.id, path: [hex] });
      } else {
        this.show({ ...contact, hex, condition: null }, this.plainly(contact));
      }
    }
  }

  private strike({ id, by, wound }: Seen<'struck'>, previous: Observation | undefined): void {
    const [striker, victim] = [by, id].map((party) => {
      if (party === null || party > 0) return party;
      const contact = this.tracked.get(party);
      if (!contact || !this.isOnTime(contact.hex)) return null;
      const identity = wound ? contact.identity : this.plainly(contact);
      const live = this.live(party);
      return live && (live.identity || !identity) ? live.id : this.show(contact, identity).id;
    });
    const [target, post] = [this.tracked.get(id), this.own.get(id)];
    if (victim !== null) this.tell({ kind: 'struck', id: victim, by: striker, wound });
    else if (target && striker !== null && striker > 0)
      this.tell({ kind: 'fired', id: striker, hex: target.hex });

    const isAnswer = previous?.kind === 'struck' && previous.by === id;
    if (post === undefined || isAnswer || this.attacked.has(id)) return;
    this.attacked.add(id);
    const attacker = by === null ? undefined : this.live(by);
    this.office.tidings.push({
      kind: 'attacked',
      hex: post,
      seat: attacker?.identity?.owner ?? null,
    });
  }

  private drop(kind: 'lost' | 'destroyed' | 'disbanded', id: number): void {
    const [contact, live] = [this.tracked.get(id), this.live(id)];
    if (live) {
      this.shown.delete(this.keyOf(id));
      if (kind === 'lost') this.lost.push({ ...live, turn: this.turn });
      this.tell({ kind, id: live.id });
    } else if (contact && kind !== 'lost') {
      this.deeds.push({ hex: contact.hex, observation: { kind, id } });
    }
  }

  private capture(seen: Seen<'captured'>): void {
    const isOurs = [seen.owner, seen.formerOwner].includes(this.office.seat);
    if (isOurs) this.trodden.add(seen.hex);
    if (isOurs || this.isOnTime(seen.hex)) this.tell(seen);
    else this.deeds.push({ hex: seen.hex, observation: seen });
  }

  private show({ id, hex, domain, condition }: Contact, identity: Identity | null): Sighting {
    const key = this.keyOf(id);
    const known = identity ?? this.shown.get(key)?.identity ?? null;
    const contact = {
      id: this.idFor(key),
      hex,
      domain,
      identity: known,
      condition,
      turn: this.turn,
    };
    this.shown.set(key, contact);
    this.tell({ kind: 'spotted', contact });
    return contact;
  }

  /** What a Contact is, if that shows wherever it can be seen at all: an aircraft, or a teammate's unit. */
  private plainly({ domain, identity }: Contact): Identity | null {
    const { state, seat } = this.office;
    return domain === 'air' || areAllies(state, seat, identity?.owner ?? null) ? identity : null;
  }

  /** The capital's Contact for one on the spot, if it is being watched as it happens. */
  private live(id: number): Sighting | undefined {
    const [contact, shown] = [this.tracked.get(id), this.shown.get(this.keyOf(id))];
    return contact && shown?.hex === contact.hex && this.isOnTime(contact.hex) ? shown : undefined;
  }

  private keyOf(id: number): number {
    return keyOf(this.office.seat, id);
  }

  private isOnTime(hex: Hex): boolean {
    return this.office.bureau.lags[hex] === 0;
  }
}
