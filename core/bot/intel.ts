import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { regions } from '../map/walking.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import { isGround, Terrain } from '../terrain.ts';
import { presume, type Fighter } from '../view/combat.ts';
import type { Contact, KnownCity } from '../view/knowledge.ts';
import type { Situation } from '../view/situation.ts';

const LANDING_TURNS = 0.5;
/** How much of its power a ghost is still credited with. */
const GHOST_WEIGHT = 0.4;

/** An enemy that is seen, or was lately. */
export interface Threat extends Fighter {
  readonly hex: Hex;
  readonly power: number;
}

/** How much a unit counts for in a fight over land, wounds included. */
export function powerOf(
  rules: Ruleset,
  { type, hitPoints }: Pick<Unit, 'type' | 'hitPoints'>,
): number {
  const { attack, defence } = rules.units[type];
  return attack.land === 0 ? 0 : ((attack.land + defence) * hitPoints) / rules.hitPoints;
}

/** What a bot makes of its view: who is where, how strong, and how many turns away. */
export class Intel {
  threats: readonly Threat[];
  readonly enemyCities: readonly KnownCity[];
  readonly neutralCities: readonly KnownCity[];
  /** For each hex of known ground, a number that it shares with all ground that joins it. */
  private readonly landmass: Int16Array;

  constructor(
    private readonly situation: Situation,
    private readonly crossingTurns: number,
  ) {
    const { grid, rules, terrain, view } = situation;
    const { contacts, ghosts, cities } = view.knowledge;
    const threatFrom = (contact: Omit<Contact, 'id'>, weight: number): Threat => {
      const fighter = presume(rules, contact, terrain);
      return { ...fighter, hex: contact.hex, power: powerOf(rules, fighter) * weight };
    };
    this.threats = [
      ...contacts
        .filter((contact) => situation.isEnemy(contact))
        .map((contact) => threatFrom(contact, 1)),
      ...ghosts
        .filter((ghost) => situation.isEnemy(ghost))
        .map((ghost) => threatFrom({ ...ghost, condition: null }, GHOST_WEIGHT)),
    ];
    this.enemyCities = cities.filter(({ owner }) => owner !== null && situation.isAtWarWith(owner));
    this.neutralCities = cities.filter(({ owner }) => owner === null);
    this.landmass = new Int16Array(grid.size).fill(-1);
    regions(grid, (hex) => isGround(terrain[hex])).forEach((region, index) => {
      for (const hex of region) this.landmass[hex] = index;
    });
  }

  /** Stops counting an enemy that is as good as dead. */
  discount(hex: Hex): void {
    this.threats = this.threats.filter((threat) => threat.hex !== hex);
  }

  /** Whether it takes a voyage to get from one hex to another, as far as is known. */
  areParted(a: Hex, b: Hex): boolean {
    return this.landmass[a] !== this.landmass[b];
  }

  /** Roughly how many turns a land unit needs to reach a place. */
  turnsTo({ type, hex }: Pick<Unit, 'type' | 'hex'>, place: Hex): number {
    const { grid, rules, terrain } = this.situation;
    const distance = grid.distance(hex, place);
    if (terrain[hex] === Terrain.Sea) return distance / rules.convoy.move + LANDING_TURNS;
    const crosses = this.areParted(hex, place) && terrain[hex] !== Terrain.Unknown;
    return distance / rules.units[type].move + (crosses ? this.crossingTurns : 0);
  }

  enemyPowerNear(place: Hex, radius: number): number {
    const { grid } = this.situation;
    const near = this.threats.filter(({ hex }) => grid.distance(hex, place) <= radius);
    return near.reduce((sum, { power }) => sum + power, 0);
  }

  /** The enemies that could walk into a city within so many turns. */
  raidersOf(city: Hex, turns = 1): Threat[] {
    const { units } = this.situation.rules;
    return this.threats.filter(
      (threat) => units[threat.type].captures && this.turnsTo(threat, city) <= turns,
    );
  }
}
