import * as v from 'valibot';
import { integer } from '../schema.ts';

/** What carries news, slowest first. A blackout makes each work like the one before it. */
export const LINE_KINDS = ['runner', 'post', 'beacon', 'wire'] as const;
export type LineKind = (typeof LINE_KINDS)[number];

/** What a city can build in place of a unit. */
export const WORKS = ['capital', 'post', 'beacon', 'wire', 'citadel'] as const;
export type Work = (typeof WORKS)[number];

/** How two sides stand. Each includes the one before it, war apart. */
export const TERMS = ['war', 'peace', 'maps', 'alliance'] as const;
export type Terms = (typeof TERMS)[number];

/** What a player can put in an envelope: terms that are offered, an answer, or war. */
export const NOTES = [...TERMS, 'accept', 'decline'] as const;
export type Note = (typeof NOTES)[number];

const [turns, hexes, percent] = [integer(0, 20), integer(1, 40), integer(0, 100)];

export const courierRulesSchema = v.strictObject({
  runnerHexesPerTurn: hexes,
  postHexesPerTurn: hexes,
  /** A chain of beacons takes one turn, and that includes gathering the news from this far round its end. */
  beaconWatch: integer(0, 12),
  /** How far apart two beacons, or the ends of a wire, may be. */
  beaconRange: hexes,
  wireRange: hexes,
  /** No report and no envelope is later than this. */
  longestLag: turns,
  buildTurns: v.strictObject(v.entriesFromList(WORKS, integer(1, 20))),
  /** How far shared sight is behind, by the best line on its way. */
  shareLag: v.strictObject(v.entriesFromList(LINE_KINDS, turns)),
  /** How long an offer can be answered for. */
  answerTurns: integer(1, 20),
  /** How much of the memory of an unseen hex goes in a turn, by the seat's best line. */
  fadePercent: v.strictObject(v.entriesFromList(LINE_KINDS, percent)),
  /** With this much gone, units and lines are forgotten; with all of it, who held a city. */
  dimPercent: percent,
  /** Without a capital, everything is this much later, and memory fades this much faster. */
  blackoutTurns: turns,
  blackoutFadePercent: percent,
});
export type CourierRules = v.InferOutput<typeof courierRulesSchema>;

export const COURIER_RULES: CourierRules = {
  runnerHexesPerTurn: 4,
  postHexesPerTurn: 16,
  beaconWatch: 3,
  beaconRange: 12,
  wireRange: 12,
  longestLag: 6,
  buildTurns: { post: 1, beacon: 1, wire: 2, citadel: 2, capital: 2 },
  shareLag: { runner: 3, post: 2, beacon: 1, wire: 0 },
  answerTurns: 3,
  fadePercent: { runner: 12, post: 10, beacon: 8, wire: 6 },
  dimPercent: 36,
  blackoutTurns: 1,
  blackoutFadePercent: 50,
};

export function rankOf(terms: Terms): number {
  return TERMS.indexOf(terms);
}

export function sharesMaps(terms: Terms): boolean {
  return rankOf(terms) >= rankOf('maps');
}
