import * as v from 'valibot';
import { BOT_LEVELS, type BotLevel } from '#core/bot/levels.ts';
import { MAX_SEATS, seatSchema, sizeFor } from '#core/rules/ruleset.ts';
import { RULESETS } from '#core/rules/rulesets.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import { list } from '#core/schema.ts';
import { checkSetup } from '#core/setup.ts';
import type { RandomBytes } from '../device.ts';
import { publicKeySchema, type PublicKey } from '../identity.ts';
import { isSeated, keyOf, playerSchema, seatsOf, seatSetupOf, seatTerms } from '../log/genesis.ts';
import type { Charter, Player } from '../log/genesis.ts';
import { distinctName, nameSchema, tidyText } from '../names.ts';
import { failed, ok, type Result } from '../result.ts';
import { codeSchema, newCode } from './code.ts';
import { settingsSchema, type Settings } from './settings.ts';

const MAX_BANNED = 32;

// The name guards against a seat number that has gone stale on the way.
const namedSeat = { seat: seatSchema, name: nameSchema };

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

export const lobbyActionSchema = v.variant('kind', [
  v.strictObject({ kind: v.literal('sit'), name: nameSchema }),
  /** Seats another person who will share the sender's device. */
  v.strictObject({ kind: v.literal('addCompanion'), name: nameSchema }),
  v.strictObject({ kind: v.literal('ready'), ready: v.boolean() }),
  v.strictObject({ kind: v.literal('addBot'), level: v.picklist(BOT_LEVELS) }),
  v.strictObject({ kind: v.literal('remove'), ...namedSeat }),
  v.strictObject({ kind: v.literal('assign'), ...namedSeat, ...seatTerms }),
  v.strictObject({ kind: v.literal('configure'), settings: settingsSchema }),
  v.strictObject({ kind: v.literal('moveUp'), ...namedSeat }),
  v.strictObject({ kind: v.literal('newCode') }),
  v.strictObject({ kind: v.literal('liftBans') }),
  v.strictObject({ kind: v.literal('launch') }),
]);
export type LobbyAction = v.InferOutput<typeof lobbyActionSchema>;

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

const ALONE = { team: null, handicap: 0 };

export interface Table {
  readonly name: string;
  readonly handicap: number;
  /** The names of others who share the device. */
  readonly companions: readonly string[];
  readonly bots: readonly BotLevel[];
  readonly settings: Settings;
}

export function newLobby(admin: PublicKey, table: Table, code: string): Lobby {
  const { name, handicap, companions, bots, settings } = table;
  const founder: Player = { ...human([], admin, name), handicap };
  const people = companions.reduce(
    (roster, name) => [...roster, human(roster, admin, name)],
    [founder],
  );
  const roster = bots.reduce((roster, level) => [...roster, bot(roster, level)], people);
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

/** The lobby after a member has acted. A change of settings asks everyone to agree again. */
export function changeLobby(
  lobby: Lobby,
  actor: PublicKey,
  action: Exclude<LobbyAction, { kind: 'launch' }>,
  randomBytes: RandomBytes,
): Result<Lobby, LobbyFault> {
  const { roster, admin } = lobby;
  if (lobby.banned.includes(actor)) return failed('banned');
  if (action.kind === 'sit') return sit(lobby, actor, action.name, seatsOf(roster, actor).at(0));
  if (!isSeated(roster, actor) && actor !== admin) return failed('notSeated');
  if (action.kind === 'addCompanion') return sit(lobby, actor, action.name);
  if (action.kind === 'ready') {
    const others = lobby.ready.filter((key) => key !== actor);
    return ok({ ...lobby, ready: action.ready ? [...others, actor] : others });
  }
  if (action.kind === 'remove') return remove(lobby, actor, action.seat, action.name);
  if (actor !== admin) return failed('notAdmin');
  if (action.kind === 'configure') return ok({ ...lobby, settings: action.settings, ready: [] });
  if (action.kind === 'newCode') return ok({ ...lobby, code: newCode(randomBytes) });
  if (action.kind === 'liftBans') return ok({ ...lobby, banned: [] });
  if (action.kind === 'moveUp') {
    const { seat, name } = action;
    if (seat === 0 || roster.at(seat)?.name !== name) return failed('noSuchSeat');
    return ok({
      ...lobby,
      roster: roster.toSpliced(seat - 1, 2, roster[seat], roster[seat - 1]),
      ready: [],
    });
  }
  if (action.kind === 'assign') {
    const { seat, name, team, handicap } = action;
    if (roster.at(seat)?.name !== name) return failed('noSuchSeat');
    return ok({
      ...lobby,
      roster: roster.with(seat, { ...roster[seat], team, handicap }),
      ready: [],
    });
  }
  if (roster.length === MAX_SEATS) return failed('lobbyFull');
  return ok({ ...lobby, roster: [...roster, bot(roster, action.level)], ready: [] });
}

/** Seats a newcomer, in a bot's place if the map has no room for more. With a seat, it renames. */
function sit(
  lobby: Lobby,
  key: PublicKey,
  name: string,
  ownSeat?: number,
): Result<Lobby, LobbyFault> {
  const { roster } = lobby;
  const { size } = lobby.settings;
  const capacity = size ? STANDARD_RULES.sizes[size].maxSeats : MAX_SEATS;
  const lastBot = roster.findLastIndex(({ kind }) => kind === 'bot');
  const vacancy = roster.length >= capacity && lastBot >= 0 ? lastBot : roster.length;
  const seat = ownSeat ?? vacancy;
  if (seat === MAX_SEATS) return failed('lobbyFull');
  const { team, handicap } = roster.at(seat) ?? ALONE;
  const player = { ...human(roster.toSpliced(seat, 1), key, name), team, handicap };
  return ok({ ...lobby, roster: roster.toSpliced(seat, 1, player) });
}

/** Anyone may give up a seat of their own. The admin may empty any, and a device left with none stays out. */
function remove(
  lobby: Lobby,
  actor: PublicKey,
  seat: number,
  name: string,
): Result<Lobby, LobbyFault> {
  const player = lobby.roster.at(seat);
  if (player?.name !== name) return failed('noSuchSeat');
  if (actor !== lobby.admin && actor !== keyOf(player)) return failed('notAdmin');
  const [roster, key] = [lobby.roster.toSpliced(seat, 1), keyOf(player)];
  const isKicked = key !== undefined && key !== actor && !isSeated(roster, key);
  const banned = isKicked ? [...lobby.banned, key].slice(-MAX_BANNED) : lobby.banned;
  return ok({ ...lobby, roster, banned, ready: [] });
}

function human(others: Player[], key: PublicKey, typedName: string): Player {
  const name = tidyText(typedName) || 'Commander';
  return { kind: 'human', ...ALONE, key, name: distinctName(name, namesOf(others)) };
}

function bot(others: Player[], level: BotLevel): Player {
  const taken = namesOf(others);
  const name = BOT_NAMES.find((name) => !taken.includes(name)) ?? distinctName('Bot', taken);
  return { kind: 'bot', ...ALONE, level, name };
}

function namesOf(roster: Player[]): string[] {
  return roster.map(({ name }) => name);
}
