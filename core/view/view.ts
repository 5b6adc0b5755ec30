import type { Bureau } from '../couriers/view/bureau.ts';
import type { Forces } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Knowledge } from './knowledge.ts';

export interface Role {
  /** Teammates share a side, which is known by the lowest of their seats. */
  readonly side: number;
  /** Still true while a bot stands in for the person. */
  readonly human: boolean;
}

export interface Standing {
  readonly cities: number;
  /** The sum, over Reckonings, of cities held times the turn number. */
  readonly tenure: number;
  readonly outOnTurn: number | null;
  readonly conceded: boolean;
}

/** A side holds enough cities to win, and will if it keeps them this many more Reckonings. */
export interface Countdown {
  readonly side: number;
  readonly reckoningsLeft: number;
}

/** The latest offer to end the game in a clear leader's favour. It is open until its last turn. */
export interface Verdict {
  readonly side: number;
  readonly lastTurn: number;
}

export const ENDINGS = ['conquest', 'verdict', 'tenure'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Outcome {
  readonly ending: Ending;
  /** Each seat's place, from 1. Teammates, and sides that cannot be told apart, share one. */
  readonly placings: readonly number[];
}

/** What each Reckoning announces. */
export interface Announcement {
  /** The turn that is open for orders; once the game is over, one more than were played. */
  readonly turn: number;
  readonly standings: readonly Standing[];
  readonly countdown: Countdown | null;
  readonly verdict: Verdict | null;
  readonly outcome: Outcome | null;
}

/** What every seat is told, wherever its units are. */
export interface PublicRecord extends Announcement {
  readonly rules: Ruleset;
  readonly roles: readonly Role[];
  readonly cityCount: number;
  readonly turnLimit: number;
}

/** The seat of a view that is nobody’s. */
export const NO_SEAT = -1;

/** All that a screen or a bot is ever given of a game. */
export interface PlayerView extends PublicRecord {
  readonly seat: number;
  readonly width: number;
  readonly height: number;
  readonly forces: Forces;
  readonly knowledge: Knowledge;
  readonly bureau?: Bureau;
}

export function isVisible(view: PlayerView, hex: Hex): boolean {
  return view.knowledge.seenOn[hex] === view.turn;
}

/** The open turn, or once the game is over, the last that was played. */
export function latestTurn({ turn, outcome }: Announcement): number {
  return outcome ? turn - 1 : turn;
}

export function winnersOf({ placings }: Outcome): number[] {
  return placings.flatMap((place, seat) => (place === 1 ? [seat] : []));
}
