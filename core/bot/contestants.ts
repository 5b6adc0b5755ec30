import { UNIT_TYPES } from '../rules/ruleset.ts';
import { botOrders } from './bot.ts';
import { BOT_LEVELS, SKILLS } from './levels.ts';
import type { Strategy } from './self-play.ts';

/** Whom a tournament can seat, by name: the bots, and the yardsticks that they are measured by. */
export const CONTESTANTS: Readonly<Record<string, Strategy>> = {
  ...Object.fromEntries(
    BOT_LEVELS.map((level): [string, Strategy] => [level, (view) => botOrders(view, level)]),
  ),
  /** Only ever commits, and so lives by the Fallback Posture. */
  idle: () => [{ kind: 'commit' }],
  /** The hard bot, leaving all its news to runners. */
  'no-works': (view) => botOrders(view, { ...SKILLS.hard, buildsWorks: false }),
  /** The hard bot, building nothing but one type. */
  ...Object.fromEntries(
    UNIT_TYPES.map((type): [string, Strategy] => [
      `only-${type}`,
      (view) => botOrders(view, { ...SKILLS.hard, army: { [type]: 1 } }),
    ]),
  ),
};
