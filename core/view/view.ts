import type { Forces } from '../forces.ts';
import type { Hex } from '../grid.ts';
import type { Ruleset } from '../rules/ruleset.ts';
import type { Knowledge } from './knowledge.ts';

export interface Standing {
  readonly cities: number;
  /** The sum, over Reckonings, of cities held times the turn number. */
  readonly tenure: number;
  readonly outOnTurn: number | null;
}

/** A seat holds enough cities to win, and will if it keeps them this many more Reckonings. */
export interface Countdown {
  readonly seat: number;
  readonly reckoningsLeft: number;
}

export const ENDINGS = ['conquest', 'tenure'] as const;

export interface Outcome {
  readonly ending: (typeof ENDINGS)[number];
  /** Each seat's place, from 1. Seats that cannot be told apart share one. */
  readonly placings: readonly number[];
}

/** What every seat is told, wherever its units are. */
export interface PublicRecord {
  /** The turn that is open for orders; once the game is over, one more than were played. */
  readonly turn: number;
  readonly turnLimit: number;
  readonly standings: readonly Standing[];
  readonly countdown: Countdown | null;
  readonly outcome: Outcome | null;
}

/** All that a screen or a bot is ever given of a game. */
export interface PlayerView extends PublicRecord {
  readonly rules: Ruleset;
  readonly seat: number;
  readonly width: number;
  readonly height: number;
  readonly cityCount: number;
  readonly forces: Forces;
  readonly knowledge: Knowledge;
}

export function isVisible(view: PlayerView, hex: Hex): boolean {
  return view.knowledge.seenOn[hex] === view.turn;
}

export function winnersOf({ placings }: Outcome): number[] {
  return placings.flatMap((place, seat) => (place === 1 ? [seat] : []));
}

export function citiesToWin(rules: Ruleset, seats: number, cityCount: number): number {
  const percent = seats === 2 ? rules.duelConquestPercent : rules.conquestPercent;
  return Math.ceil((cityCount * percent) / 100);
}
