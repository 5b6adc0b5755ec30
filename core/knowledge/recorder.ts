import type { Hex } from '../grid.ts';
import { Terrain } from '../terrain.ts';
import type { Contact, Ghost, KnownCity } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import { Situation } from '../view/situation.ts';
import type { PlayerView } from '../view/view.ts';

/** A new Contact this near a ghost that it could be is taken to be that ghost, come back. */
const GHOST_MATCH_RADIUS = 3;

/**
 * Turns what a seat observes into what it knows, and into its stream. It is never shown the true
 * map or a true unit, so nothing that it writes can leak one.
 */
export class Recorder {
  readonly situation: Situation;
  readonly stream: Observation[] = [];

  constructor(private readonly view: PlayerView) {
    this.situation = new Situation(view);
  }

  report(observation: Observation): void {
    const last = this.stream.at(-1);
    if (observation.kind === 'moved' && last?.kind === 'moved' && last.id === observation.id) {
      last.path = [...last.path, ...observation.path];
    } else if (observation.kind === 'charted' && last?.kind === 'charted') {
      last.hexes.push(...observation.hexes);
    } else {
      this.stream.push(observation);
    }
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

  spot(seen: Omit<Contact, 'id'>): void {
    const { knowledge } = this.view;
    const contact = { id: -++knowledge.contactsMade, ...seen };
    const ghost = knowledge.ghosts.findIndex((ghost) => this.couldBe(ghost, contact));
    if (ghost >= 0) knowledge.ghosts.splice(ghost, 1);
    this.situation.plot(contact);
    this.report({ kind: 'spotted', contact });
  }

  update(old: Contact, contact: Contact): void {
    this.situation.plot(contact);
    if (contact.identity && !old.identity) this.report({ kind: 'spotted', contact });
  }

  lose(contact: Contact): void {
    const { id, hex, identity } = contact;
    this.view.knowledge.ghosts.push({ hex, identity, turn: this.view.turn });
    this.situation.erase(contact);
    this.report({ kind: 'lost', id });
  }

  /** Fixes what the seat knows as the next turn opens. */
  finish(isInSight: (hex: Hex) => boolean): void {
    const { knowledge, rules, turn } = this.view;
    for (let hex = 0; hex < knowledge.seenOn.length; hex++) {
      if (isInSight(hex)) knowledge.seenOn[hex] = turn + 1;
    }
    const isStale = (ghost: Ghost): boolean =>
      turn - ghost.turn >= rules.ghostTurns ||
      isInSight(ghost.hex) ||
      this.situation.contactAt[ghost.hex] !== undefined;
    const newestByHex = new Map(knowledge.ghosts.map((ghost) => [ghost.hex, ghost]));
    knowledge.ghosts = [...newestByHex.values()].filter((ghost) => !isStale(ghost));
    knowledge.cities = [...this.situation.cities.values()];
    knowledge.contacts = [...this.situation.contacts.values()];
  }

  private couldBe(ghost: Ghost, { hex, identity }: Contact): boolean {
    if (this.situation.grid.distance(ghost.hex, hex) > GHOST_MATCH_RADIUS) return false;
    if (!ghost.identity || !identity) return true;
    return ghost.identity.owner === identity.owner && ghost.identity.type === identity.type;
  }
}
