import * as v from 'valibot';
import { courierRulesSchema } from '../couriers/rules.ts';
import { integer, list } from '../schema.ts';

/** Names how the rules behave. A change of numbers is only new data, and leaves this alone. */
export const RULES_VERSION = 1;

export const MAX_SEATS = 8;
export const MAX_TURNS = 1000;
const MAX_MAP_SIDE = 320;
export const MAX_HEXES = MAX_MAP_SIDE * MAX_MAP_SIDE;

export const seatSchema = integer(0, MAX_SEATS - 1);

const LAND_TYPES = ['infantry', 'armor', 'artillery'] as const;
const AIR_TYPES = ['fighter', 'bomber'] as const;
const SEA_TYPES = ['destroyer', 'submarine', 'battleship'] as const;
export const UNIT_TYPES = [...LAND_TYPES, ...AIR_TYPES, ...SEA_TYPES] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const MAP_SIZES = ['small', 'standard', 'large', 'huge'] as const;
export type MapSize = (typeof MAP_SIZES)[number];

export const MAP_STYLES = ['continents', 'islands', 'pangaea'] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export const DOMAINS = ['land', 'sea', 'air'] as const;
export type Domain = (typeof DOMAINS)[number];

/** What counts towards Initiative: a unit's type alone, or its Stance and its wounds too. */
export const INITIATIVE_TIERS = ['type', 'condition'] as const;
export type InitiativeTier = (typeof INITIATIVE_TIERS)[number];

export const RULESET_NAMES = ['standard', 'couriers'] as const;
export type RulesetName = (typeof RULESET_NAMES)[number];

export const MAX_HANDICAP = 4;

const modifier = integer(-10, 10);
const percent = integer(0, 100);

const unitRulesSchema = v.strictObject({
  domain: v.picklist(DOMAINS),
  buildTurns: integer(1, 50),
  supply: integer(0, 20),
  /** For an aircraft, the radius of a sortie. */
  move: integer(1, 12),
  /** What it costs to enter forest or hills; other ground costs 1. */
  roughCost: integer(1, 12),
  /** By the domain of the target. It cannot fire at a domain against which this is 0. */
  attack: v.strictObject(v.entriesFromList(DOMAINS, integer(0, 50))),
  defence: integer(1, 50),
  range: integer(1, 3),
  sight: integer(1, 4),
  initiative: integer(0, 20),
  captures: v.boolean(),
  digsIn: v.boolean(),
  movesOrFires: v.boolean(),
  intercepts: v.boolean(),
  dives: v.boolean(),
  sonar: v.boolean(),
});
export type UnitRules = v.InferOutput<typeof unitRulesSchema>;

const sizeRulesSchema = v.strictObject({
  width: integer(12, MAX_MAP_SIDE),
  height: integer(12, MAX_MAP_SIDE),
  maxSeats: integer(2, MAX_SEATS),
  citiesPerSeat: integer(2, 300),
  turnLimit: integer(1, MAX_TURNS),
});
export type SizeRules = v.InferOutput<typeof sizeRulesSchema>;

/** The land that a map must have for each city, counting the sea round it. */
const HEXES_PER_CITY = 16;

const roomySizeSchema = v.pipe(
  sizeRulesSchema,
  v.check(
    ({ width, height, maxSeats, citiesPerSeat }) =>
      width * height >= HEXES_PER_CITY * maxSeats * citiesPerSeat,
  ),
);

/** A ruleset may change any number, but not give a unit a trait that its domain cannot have. */
function unitOf(domain: Domain): v.GenericSchema<UnitRules> {
  return v.pipe(
    unitRulesSchema,
    v.check(
      (unit) =>
        unit.domain === domain &&
        unit.roughCost <= unit.move &&
        (domain === 'land' || !(unit.captures || unit.digsIn || unit.movesOrFires)) &&
        (domain === 'sea' || !(unit.dives || unit.sonar)) &&
        (domain === 'air' || !unit.intercepts),
    ),
  );
}

const landType = v.picklist(LAND_TYPES);

const numbersSchema = v.strictObject({
  name: v.picklist(RULESET_NAMES),
  couriers: v.exactOptional(courierRulesSchema),
  units: v.strictObject({
    ...v.entriesFromList(LAND_TYPES, unitOf('land')),
    ...v.entriesFromList(AIR_TYPES, unitOf('air')),
    ...v.entriesFromList(SEA_TYPES, unitOf('sea')),
  }),
  sizes: v.strictObject(v.entriesFromList(MAP_SIZES, roomySizeSchema)),
  /** The first of these garrisons the capital; the rest stand round it, as far as there is room. */
  startingUnits: list(landType, 1, 250),
  /** A handicap of n adds the first n of these. */
  handicapUnits: list(landType, MAX_HANDICAP, MAX_HANDICAP),
  /** How far round its capital a seat knows the land when the game begins. */
  surveyRadius: integer(0, 8),
  citySight: integer(1, 4),
  hitPoints: integer(1, 100),
  damageSpread: integer(0, 10),
  coverPercent: percent,
  cityCoverPercent: integer(0, 400),
  dugInPercent: percent,
  /** Added to the attack of a unit with sonar, against one that dives. */
  sonarPercent: percent,
  convoy: v.strictObject({ move: integer(1, 12), defence: integer(1, 50), attackPercent: percent }),
  /** How many ships and aircraft a city holds, beside its one land unit. */
  berths: v.strictObject({ sea: integer(1, 4), air: integer(1, 4) }),
  interceptRadius: integer(0, 12),
  /** How many times its move a unit may go to change base, or to flee one. */
  ferryFactor: integer(1, 4),
  initiativeTier: v.picklist(INITIATIVE_TIERS),
  initiativeModifiers: v.strictObject({
    aggressive: modifier,
    defensive: modifier,
    evasive: modifier,
    halfHealth: modifier,
  }),
  mendPerTurn: integer(0, 100),
  withdrawAtHitPoints: integer(0, 100),
  returnAtHitPoints: integer(0, 100),
  baseSupply: integer(0, 10_000),
  supplyPerCity: integer(0, 1000),
  ghostTurns: integer(0, 20),
  conquestPercent: percent,
  conquestReckonings: integer(1, 20),
  verdict: v.strictObject({
    /** The scramble for neutral cities gives leads that mean little. */
    earliestTurn: integer(0, MAX_TURNS),
    ownedPercent: percent,
    leaderPercent: percent,
    /** How many more cities than the runner-up the leader must have. */
    marginPercent: percent,
    openTurns: integer(1, 20),
    /** How long after one lapses before another can be offered. */
    restTurns: integer(0, 20),
  }),
});

/** Every number of the game. A game carries its own copy, so new balance never alters it. */
export const rulesetSchema = v.pipe(
  numbersSchema,
  v.check(({ name, couriers }) => (name === 'couriers') === (couriers !== undefined)),
);
export type Ruleset = v.InferOutput<typeof rulesetSchema>;

/** The smallest map with room for this many seats. */
export function sizeFor(rules: Ruleset, seats: number): MapSize {
  return MAP_SIZES.find((size) => seats <= rules.sizes[size].maxSeats) ?? 'huge';
}
