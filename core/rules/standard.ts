import type { Ruleset, UnitRules } from './ruleset.ts';

const ordinary = {
  supply: 2,
  roughCost: 1,
  range: 1,
  captures: false,
  digsIn: false,
  movesOrFires: false,
} satisfies Partial<UnitRules>;

export const STANDARD_RULES: Ruleset = {
  name: 'standard',
  // prettier-ignore
  units: {
    infantry:  { ...ordinary, buildTurns: 2, move: 2, attack: 2, defence: 3, sight: 2, initiative: 3, supply: 1, captures: true, digsIn: true },
    armor:     { ...ordinary, buildTurns: 4, move: 3, attack: 4, defence: 3, sight: 2, initiative: 5, captures: true, roughCost: 2 },
    artillery: { ...ordinary, buildTurns: 4, move: 2, attack: 4, defence: 1, sight: 1, initiative: 6, range: 2, movesOrFires: true },
  },
  sizes: {
    small: { width: 20, height: 16, maxSeats: 3, citiesPerSeat: 6, turnLimit: 20 },
    standard: { width: 30, height: 22, maxSeats: 5, citiesPerSeat: 6, turnLimit: 24 },
    large: { width: 48, height: 32, maxSeats: 8, citiesPerSeat: 9, turnLimit: 40 },
    huge: { width: 100, height: 60, maxSeats: 8, citiesPerSeat: 24, turnLimit: 200 },
  },
  startingUnits: ['infantry', 'infantry', 'armor'],
  surveyRadius: 4,
  citySight: 2,
  hitPoints: 10,
  damageSpread: 1,
  coverPercent: 50,
  dugInPercent: 50,
  mendPerTurn: 2,
  withdrawAtHitPoints: 3,
  returnAtHitPoints: 7,
  baseSupply: 4,
  supplyPerCity: 2,
  ghostTurns: 3,
  conquestPercent: 60,
  duelConquestPercent: 66,
  conquestReckonings: 2,
};
