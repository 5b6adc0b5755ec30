import type { Onlooker } from '../cascade/field.ts';
import { newForces, type Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { MAX_SEATS } from '../rules/ruleset.ts';
import { citiesIn, viewOnTheSpot, type GameState } from '../state.ts';
import { domainOn } from '../view/combat.ts';
import { newKnowledge, type Contact, type KnownCity } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import { NO_SEAT, type PlayerView } from '../view/view.ts';

/** The whole truth in the shape of a view, for a replay. It has no seat, and every unit is a Contact. */
export function unveiled(state: GameState): PlayerView {
  const { map, seats, turn } = state;
  const knowledge = {
    ...newKnowledge(0),
    terrain: map.terrain,
    seenOn: new Uint16Array(map.terrain.length).fill(turn),
    cities: citiesIn(state),
    contacts: seats.flatMap(({ forces }) => forces.units.map((unit) => contactOf(state, unit))),
  };
  const anyone = viewOnTheSpot({ ...state, seats: [{ forces: newForces(), knowledge }] }, 0);
  return { ...anyone, seat: NO_SEAT };
}

/** Sees the whole of a turn, and tells it as the stream that goes with `unveiled` views. */
export class Eyewitness implements Onlooker {
  readonly stream: Observation[] = [];

  constructor(private readonly state: GameState) {}

  appeared(unit: Unit): void {
    this.stream.push({ kind: 'spotted', contact: contactOf(this.state, unit) });
  }

  moved(unit: Unit, _from: Hex, path: Hex[]): void {
    this.stream.push({ kind: 'moved', id: idOf(unit), path });
  }

  struck(striker: Unit, victim: Unit, damage: number): void {
    const wound = { damage, hitPoints: victim.hitPoints };
    this.stream.push({ kind: 'struck', id: idOf(victim), by: idOf(striker), wound });
  }

  removed(unit: Unit, kind: 'destroyed' | 'disbanded'): void {
    this.stream.push({ kind, id: idOf(unit) });
  }

  captured({ hex, owner }: KnownCity, formerOwner: number | null): void {
    this.stream.push({ kind: 'captured', hex, owner, formerOwner });
  }
}

function idOf({ id, seat }: Unit): number {
  return -(id * MAX_SEATS + seat);
}

function contactOf({ rules, map }: GameState, unit: Unit): Contact {
  const { hex, seat: owner, type, hitPoints, dugIn, stance } = unit;
  const domain = domainOn(rules, type, map.terrain[hex]);
  const condition = { hitPoints, dugIn, stance };
  return { id: idOf(unit), hex, domain, identity: { owner, type }, condition };
}
