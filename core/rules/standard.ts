import type { Ruleset, UnitRules } from './ruleset.ts';

const ordinary = {
  supply: 2,
  roughCost: 1,
  range: 1,
  captures: false,
  digsIn: false,
  movesOrFires: false,
  intercepts: false,
  dives: false,
  sonar: false,
} satisfies Partial<UnitRules>;

const land = { ...ordinary, domain: 'land' } as const;
const air = { ...ordinary, domain: 'air' } as const;
const sea = { ...ordinary, domain: 'sea' } as const;

export const STANDARD_RULES: Ruleset = {
  name: 'standard',
  // prettier-ignore
  units: {
    infantry:   { ...land, buildTurns: 2, move: 2, attack: { land: 3, sea: 1, air: 1 }, defence: 2, sight: 2, initiative: 3, supply: 1, captures: true, digsIn: true },
    armor:      { ...land, buildTurns: 3, move: 4, attack: { land: 6, sea: 2, air: 1 }, defence: 3, sight: 2, initiative: 5, captures: true, roughCost: 2 },
    artillery:  { ...land, buildTurns: 3, move: 2, attack: { land: 8, sea: 8, air: 1 }, defence: 2, sight: 1, initiative: 6, range: 2, movesOrFires: true },
    fighter:    { ...air,  buildTurns: 4, move: 6, attack: { land: 1, sea: 1, air: 6 }, defence: 3, sight: 2, initiative: 9, intercepts: true },
    bomber:     { ...air,  buildTurns: 5, move: 8, attack: { land: 5, sea: 5, air: 1 }, defence: 1, sight: 1, initiative: 7 },
    destroyer:  { ...sea,  buildTurns: 3, move: 5, attack: { land: 2, sea: 4, air: 2 }, defence: 4, sight: 3, initiative: 6, sonar: true },
    submarine:  { ...sea,  buildTurns: 4, move: 4, attack: { land: 0, sea: 8, air: 0 }, defence: 2, sight: 2, initiative: 8, dives: true },
    battleship: { ...sea,  buildTurns: 6, move: 4, attack: { land: 7, sea: 7, air: 2 }, defence: 7, sight: 2, initiative: 6, range: 2 },
  },
  sizes: {
    small: { width: 20, height: 16, maxSeats: 3, citiesPerSeat: 6, turnLimit: 20 },
    standard: { width: 30, height: 22, maxSeats: 5, citiesPerSeat: 6, turnLimit: 24 },
    large: { width: 48, height: 32, maxSeats: 8, citiesPerSeat: 9, turnLimit: 40 },
    huge: { width: 100, height: 60, maxSeats: 8, citiesPerSeat: 24, turnLimit: 200 },
  },
  startingUnits: ['infantry', 'infantry', 'armor'],
  handicapUnits: ['infantry', 'armor', 'infantry', 'armor'],
  surveyRadius: 5,
  citySight: 2,
  hitPoints: 10,
  damageSpread: 1,
  coverPercent: 50,
  cityCoverPercent: 100,
  dugInPercent: 100,
  sonarPercent: 100,
  convoy: { move: 4, defence: 1, attackPercent: 50 },
  berths: { sea: 1, air: 2 },
  interceptRadius: 3,
  ferryFactor: 2,
  initiativeTier: 'type',
  initiativeModifiers: { aggressive: 1, defensive: 0, evasive: 2, halfHealth: -3 },
  mendPerTurn: 3,
  withdrawAtHitPoints: 3,
  returnAtHitPoints: 7,
  baseSupply: 2,
  supplyPerCity: 4,
  ghostTurns: 3,
  conquestPercent: 60,
  conquestReckonings: 2,
  verdict: {
    earliestTurn: 14,
    ownedPercent: 90,
    leaderPercent: 35,
    marginPercent: 25,
    openTurns: 2,
    restTurns: 1,
  },
};
