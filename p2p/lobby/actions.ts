import * as v from 'valibot';
import { BOT_LEVELS } from '#core/bot/levels.ts';
import { MAX_SEATS, seatSchema } from '#core/rules/ruleset.ts';
import { STANDARD_RULES } from '#core/rules/standard.ts';
import type { RandomBytes } from '../device.ts';
import type { PublicKey } from '../identity.ts';
import { isSeated, keyOf, seatsOf, seatTerms } from '../log/genesis.ts';
import { nameSchema } from '../names.ts';
import { failed, ok, type Result } from '../result.ts';
import { newCode } from './code.ts';
import { ALONE, MAX_BANNED, newBot, newHuman, type Lobby, type LobbyFault } from './lobby.ts';
import { settingsSchema } from './settings.ts';

// The name guards against a seat number that has gone stale on the way.
const namedSeat = { seat: seatSchema, name: nameSchema };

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
  return ok({ ...lobby, roster: [...roster, newBot(roster, action.level)], ready: [] });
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
  const player = { ...newHuman(roster.toSpliced(seat, 1), key, name), team, handicap };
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
