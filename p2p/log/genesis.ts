import * as v from 'valibot';
import { BOT_LEVELS } from '#core/bot/levels.ts';
import {
  MAP_SIZES,
  MAP_STYLES,
  MAX_HANDICAP,
  MAX_SEATS,
  RULES_VERSION,
  rulesetSchema,
} from '#core/rules/ruleset.ts';
import { integer, list } from '#core/schema.ts';
import { checkSetup, type SeatSetup, type Setup } from '#core/setup.ts';
import { digest, hexDigest, hexSchema } from '../codec.ts';
import { isSignedBy, NOBODY, publicKeySchema, signatureSchema } from '../identity.ts';
import type { Identity, PublicKey } from '../identity.ts';
import { MAX_SEED_LENGTH } from '../limits.ts';
import { nameSchema } from '../names.ts';
import { modeSchema } from './mode.ts';

const FORMAT_VERSION = 1;

export const seatTerms = {
  team: v.nullable(integer(1, MAX_SEATS)),
  handicap: integer(0, MAX_HANDICAP),
};
const seat = { name: nameSchema, ...seatTerms };

export const playerSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('human'), ...seat, key: publicKeySchema }),
  v.strictObject({ kind: v.literal('bot'), ...seat, level: v.picklist(BOT_LEVELS) }),
]);
export type Player = v.InferOutput<typeof playerSchema>;

const charterSchema = v.strictObject({
  gameId: v.pipe(v.string(), v.uuid()),
  formatVersion: v.literal(FORMAT_VERSION),
  rulesVersion: v.literal(RULES_VERSION),
  rules: rulesetSchema,
  rulesHash: hexSchema(64),
  seed: v.pipe(v.string(), v.maxLength(MAX_SEED_LENGTH)),
  size: v.picklist(MAP_SIZES),
  style: v.picklist(MAP_STYLES),
  /** How it begins. */
  mode: modeSchema,
  roster: list(playerSchema, 2, MAX_SEATS),
});
export type Charter = v.InferOutput<typeof charterSchema>;

/** The first record of a log: all that is needed to make turn 1, signed by whoever launched it. */
export const genesisSchema = v.strictObject({
  charter: charterSchema,
  founder: publicKeySchema,
  signature: signatureSchema,
});
export type Genesis = v.InferOutput<typeof genesisSchema>;

export function signGenesis(
  founder: Identity,
  terms: Pick<Charter, 'gameId' | 'rules' | 'seed' | 'size' | 'style' | 'mode' | 'roster'>,
): Genesis {
  const charter: Charter = {
    ...terms,
    formatVersion: FORMAT_VERSION,
    rulesVersion: RULES_VERSION,
    rulesHash: hexDigest('rules', terms.rules),
  };
  return { charter, founder: founder.key, signature: founder.sign(digest('genesis', charter)) };
}

export function isSound({ charter, founder, signature }: Genesis): boolean {
  const { mode, roster } = charter;
  return (
    (mode.kind !== 'file' || isOccupied(roster.at(mode.closer))) &&
    checkSetup(setupOf(charter)) === undefined &&
    charter.rulesHash === hexDigest('rules', charter.rules) &&
    isSignedBy(founder, digest('genesis', charter), signature)
  );
}

export function setupOf({ rules, seed, size, style, roster }: Charter): Setup {
  return { rules, seed, size, style, seats: roster.map(seatSetupOf) };
}

export function seatSetupOf({ kind, team, handicap }: Player): SeatSetup {
  return { human: kind === 'human', team, handicap };
}

export function keyOf(player: Player | undefined): PublicKey | undefined {
  return player?.kind === 'human' ? player.key : undefined;
}

/** One for each person's seat, so a shared device's key comes more than once. */
export function keysOf(players: readonly (Player | undefined)[]): PublicKey[] {
  return players.flatMap((player) => keyOf(player) ?? []);
}

export function nameOf(roster: readonly Player[], key: PublicKey): string | undefined {
  return roster.find((player) => keyOf(player) === key)?.name;
}

/** A person's seat that waits for its player to take it, on whatever device. */
export function isVacant(player: Player | undefined): boolean {
  return keyOf(player) === NOBODY;
}

export function isOccupied(player: Player | undefined): boolean {
  return player?.kind === 'human' && !isVacant(player);
}

/** A key has several seats when people share its device. */
export function seatsOf(roster: readonly Player[], key: PublicKey): number[] {
  return roster.flatMap((player, seat) => (keyOf(player) === key ? [seat] : []));
}

export function isSeated(roster: readonly Player[], key: PublicKey): boolean {
  return roster.some((player) => keyOf(player) === key);
}
