import * as v from 'valibot';
import type { BotLevel } from '#core/bot/levels.ts';
import { MAX_SEATS, sizeFor } from '#core/rules/ruleset.ts';
import { RULESETS } from '#core/rules/rulesets.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { list } from '#core/schema.ts';
import { checkSetup } from '#core/setup.ts';
import { publicKeySchema, type PublicKey } from '../identity.ts';
import { playerSchema, seatSetupOf } from '../log/genesis.ts';
import type { Charter, Player } from '../log/genesis.ts';
import { distinctName, tidyText } from '../names.ts';
import { codeSchema } from './code.ts';
import { settingsSchema, type Settings } from './settings.ts';

export const MAX_BANNED = 32;

export const lobbySchema = v.strictObject({
  admin: publicKeySchema,
  code: codeSchema,
  roster: list(playerSchema, 0, MAX_SEATS),
  /** Those whom the admin has sent away, the latest last. */
  banned: list(publicKeySchema, 0, MAX_BANNED),
  ready: list(publicKeySchema, 0, MAX_SEATS),
  settings: settingsSchema,
});
export type Lobby = v.InferOutput<typeof lobbySchema>;

export const LOBBY_FAULTS = [
  'lobbyFull',
  'banned',
  'notSeated',
  'notAdmin',
  'noSuchSeat',
  'tooFewSeats',
  'mapTooSmall',
  'oneSide',
  'notAllReady',
] as const;
export type LobbyFault = (typeof LOBBY_FAULTS)[number];

const BOT_NAMES = ['Anvil', 'Bastion', 'Caltrop', 'Drumfire', 'Ensign', 'Fusil', 'Glacis'];

export const ALONE = { team: null, handicap: 0 };

/** Who is at a game from its founding, and how they mean to play. */
export interface Party {
  readonly name: string;
  readonly handicap: number;
  /** The names of others who share the device. */
  readonly companions: readonly string[];
  readonly bots: readonly BotLevel[];
  readonly settings: Settings;
}

export function newLobby(admin: PublicKey, party: Party, code: string): Lobby {
  const { name, handicap, companions, bots, settings } = party;
  const founder: Player = { ...newHuman([], admin, name), handicap };
  const people = companions.reduce(
    (roster, name) => [...roster, newHuman(roster, admin, name)],
    [founder],
  );
  const roster = bots.reduce((roster, level) => [...roster, newBot(roster, level)], people);
  return { admin, code, roster, banned: [], ready: [], settings };
}

/** The game that a lobby's settings and seats come to. */
export function termsOf({
  settings,
  roster,
}: Lobby): Pick<Charter, 'rules' | 'size' | 'style' | 'roster'> {
  const { size, style, tier, together } = settings;
  return {
    rules: { ...RULESETS[settings.rules], initiativeTier: tier },
    size: size ?? sizeFor(STANDARD_RULES, roster.length),
    style,
    roster: together
      ? roster.map((player) => ({ ...player, team: player.kind === 'human' ? 1 : 2 }))
      : roster,
  };
}

export function isReady(lobby: Lobby, player: Player): boolean {
  return player.kind === 'bot' || player.key === lobby.admin || lobby.ready.includes(player.key);
}

/** Why the game cannot be launched yet, if it cannot. `connected` is by seat. */
export function launchFault(lobby: Lobby, connected: readonly boolean[]): LobbyFault | undefined {
  const { rules, size, roster } = termsOf(lobby);
  const allReady = roster.every((player, seat) => connected[seat] && isReady(lobby, player));
  return (
    checkSetup({ rules, size, seats: roster.map(seatSetupOf) }) ??
    (allReady ? undefined : 'notAllReady')
  );
}

export function newHuman(others: Player[], key: PublicKey, typedName: string): Player {
  const name = tidyText(typedName) || 'Commander';
  return { kind: 'human', ...ALONE, key, name: distinctName(name, namesOf(others)) };
}

export function newBot(others: Player[], level: BotLevel): Player {
  const taken = namesOf(others);
  const name = BOT_NAMES.find((name) => !taken.includes(name)) ?? distinctName('Bot', taken);
  return { kind: 'bot', ...ALONE, level, name };
}

function namesOf(roster: Player[]): string[] {
  return roster.map(({ name }) => name);
}
