import * as v from 'valibot';
import { integer, list } from '../schema.ts';

/** Names how the rules behave. A change of numbers is only new data, and leaves this alone. */
export const RULES_VERSION = 1;

export const MAX_SEATS = 8;
export const MAX_TURNS = 1000;
const MAX_MAP_SIDE = 320;
export const MAX_HEXES = MAX_MAP_SIDE * MAX_MAP_SIDE;

export const UNIT_TYPES = ['infantry', 'armor', 'artillery'] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const MAP_SIZES = ['small', 'standard', 'large', 'huge'] as const;
export type MapSize = (typeof MAP_SIZES)[number];

const percent = integer(0, 100);

const unitRulesSchema = v.strictObject({
  buildTurns: integer(1, 50),
  supply: integer(0, 20),
  move: integer(1, 12),
  /** What it costs to enter forest or hills; other ground costs 1. */
  roughCost: integer(1, 12),
  attack: integer(1, 50),
  defence: integer(1, 50),
  range: integer(1, 3),
  sight: integer(1, 4),
  initiative: integer(0, 20),
  captures: v.boolean(),
  digsIn: v.boolean(),
  movesOrFires: v.boolean(),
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

/** Every number of the game. A game carries its own copy, so new balance never alters it. */
export const rulesetSchema = v.strictObject({
  name: v.literal('standard'),
  units: v.strictObject(v.entriesFromList(UNIT_TYPES, unitRulesSchema)),
  sizes: v.strictObject(v.entriesFromList(MAP_SIZES, sizeRulesSchema)),
  /** The first of these garrisons the capital; the rest stand beside it. */
  startingUnits: list(v.picklist(UNIT_TYPES), 1, 4),
  /** How far round its capital a seat knows the land when the game begins. */
  surveyRadius: integer(0, 8),
  citySight: integer(1, 4),
  hitPoints: integer(1, 100),
  damageSpread: integer(0, 10),
  coverPercent: percent,
  dugInPercent: percent,
  mendPerTurn: integer(0, 100),
  withdrawAtHitPoints: integer(0, 100),
  returnAtHitPoints: integer(0, 100),
  baseSupply: integer(0, 10_000),
  supplyPerCity: integer(0, 1000),
  ghostTurns: integer(0, 20),
  conquestPercent: percent,
  duelConquestPercent: percent,
  conquestReckonings: integer(1, 20),
});
export type Ruleset = v.InferOutput<typeof rulesetSchema>;

/** The smallest map with room for this many seats. */
export function sizeFor(rules: Ruleset, seats: number): MapSize {
  return MAP_SIZES.find((size) => seats <= rules.sizes[size].maxSeats) ?? 'huge';
}
