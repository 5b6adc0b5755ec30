import type { Grid, Hex } from '../grid.ts';
import { Terrain } from '../terrain.ts';
import { Grade, type Contact, type Ghost, type KnownCity } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import { areAllies } from '../view/sides.ts';
import { Situation } from '../view/situation.ts';
import type { PlayerView } from '../view/view.ts';
import { compileReports } from './reports.ts';

/** A new Contact this near a ghost that it could be is taken to be that ghost, come back. */
const GHOST_MATCH_RADIUS = 3;

/**
 * Turns what a seat observes into what it knows, and into its stream. It is never shown the true
 * map or a true unit, so nothing that it writes can leak one.
 */
export class Recorder {
  readonly situation: Situation;
  readonly stream: Observation[] = [];
  /** The Contacts that have been lost this turn. */
  readonly lost = new Set<number>();

  constructor(private readonly view: PlayerView) {
    this.situation = new Situation(view);
  }

  report(observation: Observation): void {
    append(this.stream, observation);
  }

  seeGround(hex: Hex, terrain: number): void {
    const { knowledge, turn } = this.view;
    knowledge.seenOn[hex] = turn;
    if (knowledge.terrain[hex] !== Terrain.Unknown) return;
    knowledge.terrain[hex] = terrain;
    this.report({ kind: 'charted', hexes: [hex] });
  }

  seeCity(city: KnownCity): void {
    this.situation.cities.set(city.hex, city);
  }

  /** A concession is public, and so is what it does to the cities. */
  hearOfExit(seat: number, conceded: boolean): void {
    this.report({ kind: 'out', seat, conceded });
    for (const city of conceded ? this.situation.cities.values() : []) {
      if (city.owner === seat) this.seeCity({ ...city, owner: null });
    }
  }

  spot(seen: Omit<Contact, 'id'>): void {
    const { ghosts } = this.view.knowledge;
    const contact = this.glimpse(seen);
    const ghost = ghosts.findIndex((ghost) => couldBe(this.situation.grid, ghost, contact));
    if (ghost >= 0) ghosts.splice(ghost, 1);
    this.situation.plot(contact);
  }

  /** Names something new in the stream, without marking it on the map. */
  glimpse({ hex, domain, identity, condition }: Omit<Contact, 'id'>): Contact {
    const contact = { id: -++this.view.knowledge.contactsMade, hex, domain, identity, condition };
    this.report({ kind: 'spotted', contact });
    return contact;
  }

  update(old: Contact, contact: Contact): void {
    this.situation.plot(contact);
    if (contact.identity && !old.identity) this.report({ kind: 'spotted', contact });
  }

  lose(contact: Contact): void {
    const { id, hex, domain, identity } = contact;
    const { knowledge, turn } = this.view;
    if (!this.situation.isAlly(contact)) knowledge.ghosts.push({ hex, domain, identity, turn });
    this.situation.erase(contact);
    this.lost.add(id);
    this.report({ kind: 'lost', id });
  }

  /** Fixes what the seat knows as the next turn opens. */
  finish(grades: Uint8Array, committed: boolean): void {
    const { knowledge, rules, turn } = this.view;
    stampVisible(knowledge.seenOn, grades, turn + 1);
    // Seeing a hex empty lays its ghost, unless that is of a submarine, which may only have dived.
    const isStale = (ghost: Ghost): boolean =>
      turn - ghost.turn >= rules.ghostTurns ||
      (grades[ghost.hex] >= Grade.Sighting &&
        !(ghost.identity && rules.units[ghost.identity.type].dives)) ||
      this.situation.contactAt(ghost.hex) !== undefined;
    const newestByHex = new Map(knowledge.ghosts.map((ghost) => [ghost.hex, ghost]));
    knowledge.ghosts = [...newestByHex.values()].filter((ghost) => !isStale(ghost));
    for (const contact of this.situation.contacts.values()) this.inferOwner(contact);
    knowledge.reports = compileReports(this.situation, knowledge.contacts, this.stream, committed);
    knowledge.cities = [...this.situation.cities.values()];
    knowledge.contacts = [...this.situation.contacts.values()];
  }

  /** A city with a known unit in it is that side's, even if the city itself is out of sight. */
  private inferOwner({ hex, identity }: Contact): void {
    const { terrain, cities } = this.situation;
    const city = terrain[hex] === Terrain.City ? cities.get(hex) : undefined;
    if (city && identity && !areAllies(this.view, identity.owner, city.owner)) {
      this.seeCity({ ...city, owner: identity.owner });
    }
  }
}

/** Adds to a stream, joining one move, or one stretch of new ground, to the last. */
export function append(stream: Observation[], observation: Observation): void {
  const last = stream.at(-1);
  if (observation.kind === 'moved' && last?.kind === 'moved' && last.id === observation.id) {
    last.path = [...last.path, ...observation.path];
  } else if (observation.kind === 'charted' && last?.kind === 'charted') {
    last.hexes.push(...observation.hexes);
  } else {
    stream.push(observation);
  }
}

export function couldBe(grid: Grid, ghost: Ghost, { hex, domain, identity }: Contact): boolean {
  if (ghost.domain !== domain || grid.distance(ghost.hex, hex) > GHOST_MATCH_RADIUS) return false;
  if (!ghost.identity || !identity) return true;
  return ghost.identity.owner === identity.owner && ghost.identity.type === identity.type;
}

function stampVisible(seenOn: Uint16Array, grades: Uint8Array, turn: number): void {
  for (let hex = 0; hex < seenOn.length; hex++) {
    if (grades[hex] >= Grade.Sighting) seenOn[hex] = turn;
  }
}
