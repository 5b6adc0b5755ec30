import type { UnitType } from '../rules/ruleset.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** What a bot has learned to do. Levels differ in nothing else: not in sight, and not in dice. */
export interface Skills {
  /** The army that it aims for, as shares of each type. */
  readonly army: Partial<Record<UnitType, number>>;
  readonly garrisons: boolean;
  readonly raids: boolean;
  readonly focusesFire: boolean;
}

export const SKILLS: Record<BotLevel, Skills> = {
  easy: { army: { infantry: 1 }, garrisons: false, raids: false, focusesFire: false },
  normal: { army: { infantry: 3, armor: 1 }, garrisons: true, raids: false, focusesFire: false },
  hard: {
    army: { infantry: 4, armor: 2, artillery: 1 },
    garrisons: true,
    raids: true,
    focusesFire: true,
  },
};
