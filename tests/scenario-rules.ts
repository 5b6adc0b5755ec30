import { STANDARD_RULES } from '#core/rules/standard.ts';

// prettier-ignore
const NUMBERS = {
  infantry:   { buildTurns: 2, move: 2, attack: { land: 3, sea: 1, air: 1 }, defence: 2 },
  armor:      { buildTurns: 3, move: 3, attack: { land: 6, sea: 2, air: 1 }, defence: 4 },
  artillery:  { buildTurns: 3, move: 2, attack: { land: 8, sea: 8, air: 1 }, defence: 2 },
  fighter:    { buildTurns: 4, move: 6, attack: { land: 1, sea: 1, air: 6 }, defence: 3 },
  bomber:     { buildTurns: 5, move: 7, attack: { land: 5, sea: 5, air: 1 }, defence: 1 },
  destroyer:  { buildTurns: 3, move: 5, attack: { land: 2, sea: 4, air: 2 }, defence: 4 },
  submarine:  { buildTurns: 4, move: 4, attack: { land: 0, sea: 8, air: 0 }, defence: 2 },
  battleship: { buildTurns: 6, move: 4, attack: { land: 7, sea: 7, air: 2 }, defence: 7 },
};

/**
 * The standard rules with the numbers that scenarios count on held still, so that tuning the game
 * does not disturb tests of how it works. There are no dice, and no city mends or builds.
 */
export const SCENARIO_RULES = {
  ...STANDARD_RULES,
  units: Object.fromEntries(
    Object.entries(NUMBERS).map(([type, numbers]) => [
      type,
      { ...STANDARD_RULES.units[type], ...numbers },
    ]),
  ),
  convoy: { move: 3, defence: 1, attackPercent: 50 },
  coverPercent: 50,
  cityCoverPercent: 100,
  dugInPercent: 100,
  damageSpread: 0,
  mendPerTurn: 0,
  baseSupply: 0,
  supplyPerCity: 0,
};
