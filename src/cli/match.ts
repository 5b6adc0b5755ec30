import { Option, type Command } from 'commander';
import { CONTESTANTS } from '#core/bot/contestants.ts';
import type { Strategy } from '#core/bot/self-play.ts';
import { range } from '#core/pick.ts';
import {
  INITIATIVE_TIERS,
  MAP_SIZES,
  MAP_STYLES,
  MAX_SEATS,
  RULESET_NAMES,
  sizeFor,
} from '#core/rules/ruleset.ts';
import type { InitiativeTier, MapSize, MapStyle, RulesetName } from '#core/rules/ruleset.ts';
import { RULESETS } from '#core/rules/rulesets.ts';
import { botSeats, checkSetup, type Setup } from '#core/setup.ts';
import { listOf, wholeNumber } from './options.ts';

export interface MatchFlags {
  seats?: number;
  size?: MapSize;
  style: MapStyle;
  tier: InitiativeTier;
  rules: RulesetName;
  seed: string;
  bots: string[];
  json?: boolean;
}

export interface Match {
  readonly setup: Setup;
  /** By seat. */
  readonly names: readonly string[];
  readonly strategies: readonly Strategy[];
}

const DEFAULT_SEATS = 4;

/** The options of every command that sets bots playing. */
export function withMatchOptions(command: Command): Command {
  const bots = `who plays, by seat; a short list repeats (${Object.keys(CONTESTANTS).join(', ')})`;
  return command
    .option(
      '--seats <number>',
      `how many play (default: one for each of several --bots, or ${DEFAULT_SEATS})`,
      wholeNumber(2, MAX_SEATS),
    )
    .addOption(new Option('--size <size>', 'map size (default: to fit)').choices(MAP_SIZES))
    .addOption(new Option('--style <style>', 'map style').choices(MAP_STYLES).default('continents'))
    .addOption(
      new Option('--tier <tier>', 'Initiative Tier').choices(INITIATIVE_TIERS).default('type'),
    )
    .addOption(new Option('--rules <name>', 'ruleset').choices(RULESET_NAMES).default('standard'))
    .option('--seed <text>', 'the same seed gives the same result', '1')
    .option('--bots <names>', bots, listOf(Object.keys(CONTESTANTS)), ['hard'])
    .option('--json', 'print one JSON object');
}

export function matchFrom({ bots, seed, style, tier, ...flags }: MatchFlags): Match {
  const seats = flags.seats ?? (bots.length > 1 ? Math.min(bots.length, MAX_SEATS) : DEFAULT_SEATS);
  if (bots.length > seats) throw new Error(`--bots names ${bots.length} bots for ${seats} seats.`);
  const rules = { ...RULESETS[flags.rules], initiativeTier: tier };
  const size = flags.size ?? sizeFor(rules, seats);
  const setup = { rules, seed, size, style, seats: botSeats(seats) };
  if (checkSetup(setup)) {
    throw new Error(`A ${size} map has room for at most ${rules.sizes[size].maxSeats} seats.`);
  }
  const names = range(seats).map((seat) => bots[seat % bots.length]);
  return { setup, names, strategies: names.map((name) => CONTESTANTS[name]) };
}
