import type { UnitType } from '../rules/ruleset.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What a bot has learned to do. Levels differ in nothing else: not in sight, and not in dice. */
export interface Skills {
  /** The army that it aims for, as shares of each type. */
  readonly army: Partial<Record<UnitType, number>>;
  /** How many turns it supposes that embarking and landing add. The timid overrate it. */
  readonly crossingTurns: number;
  /** Builds for the moment: quick units to expand or defend, and ships only where there is a use. */
  readonly adapts: boolean;
  /** Sends the nearest unit to each neutral or empty city, and scouts for the rest. */
  readonly settles: boolean;
  /** Keeps a unit in each threatened city. */
  readonly garrisons: boolean;
  /** Pulls the wounded out to mend. */
  readonly rests: boolean;
  /** Brings several attacks to bear on one enemy, guns and aircraft first. */
  readonly focusesFire: boolean;
  /** Gathers enough strength, and guns, before it goes at a defended city. */
  readonly masses: boolean;
  /** With couriers: builds lines home. */
  readonly buildsWorks: boolean;
}

const NO_SKILLS = {
  crossingTurns: 2,
  adapts: false,
  settles: false,
  garrisons: false,
  rests: false,
  focusesFire: false,
  masses: false,
  buildsWorks: false,
};
const SOUND_PLAY = {
  ...NO_SKILLS,
  adapts: true,
  settles: true,
  garrisons: true,
  buildsWorks: true,
};

// prettier-ignore
export const SKILLS: Record<BotLevel, Skills> = {
  easy: {
    ...NO_SKILLS,
    army: { infantry: 4, armor: 2, artillery: 2, fighter: 1, bomber: 1, destroyer: 1, submarine: 1, battleship: 1 },
  },
  normal: {
    ...SOUND_PLAY,
    army: { infantry: 8, armor: 9, artillery: 2, fighter: 1, bomber: 1, destroyer: 1, submarine: 1, battleship: 1 },
  },
  hard: {
    ...SOUND_PLAY, rests: true, focusesFire: true, masses: true, crossingTurns: 0,
    army: { infantry: 15, armor: 14, artillery: 1.1, fighter: 1.5, bomber: 7, destroyer: 1.3, submarine: 1.3, battleship: 1.3 },
  },
};
