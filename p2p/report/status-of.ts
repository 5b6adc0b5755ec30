import { isCommitted } from '#core/orders/order.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { Connector } from '../connector.ts';
import type { Device } from '../device.ts';
import type { Bookmarks } from '../guest/bookmarks.ts';
import type { Chair } from '../guest/chair.ts';
import type { Guest } from '../guest/guest.ts';
import type { PublicKey } from '../identity.ts';
import { PROTOCOL_VERSION } from '../link/handshake.ts';
import { isReady, launchFault, termsOf } from '../lobby/lobby.ts';
import { isVacant, keyOf, nameOf, seatsOf, type Player } from '../log/genesis.ts';
import { tallyOf } from '../log/petition.ts';
import type { Ticket } from '../log/ticket.ts';
import { errandsOf } from '../post/errands.ts';
import { rematchFounder } from '../rematch.ts';
import type { Replica } from '../replica.ts';
import type { SeatStatus, Status, Trouble } from '../status.ts';
import type { Usher } from '../watch/usher.ts';
import type { Roll } from '../wire/roll.ts';

/** What a report is made from. */
export interface Sources {
  readonly device: Device;
  readonly replica: Replica;
  readonly guest: Guest;
  readonly chair: Chair;
  readonly bookmarks: Bookmarks;
  readonly connector: Connector;
  readonly usher: Usher;
}

export function statusOf(
  sources: Sources,
  room: Status['room'],
  failure: Trouble | undefined,
): Status {
  const { device, replica, guest, chair, bookmarks, connector, usher } = sources;
  const [{ key }, { ledger }, { follower, doorway }] = [device.identity, replica, guest];
  const seats = seatsAt(sources);
  const seat = (ledger ? chair.occupant : seatsOf(seats, key).at(0)) ?? null;
  const { handOff } = chair;
  const viewer = seat ?? handOff?.seat ?? null;
  const seen =
    ledger && viewer !== null
      ? { ...bookmarks.of(viewer), all: replica.transcript.countHeardBy(replica, viewer) }
      : undefined;
  const outboxes = [...guest.seats.outboxes.values()];
  const roll = follower?.inStep ? follower.roll : undefined;
  const heard = roll?.round === ledger?.round ? roll : undefined;
  const detail = connector.host?.game?.closer.fault ?? 'on the host, in resolving the turn';
  const fault = heard?.hasFault ? ({ kind: 'fault', detail } as const) : undefined;
  const [{ seal }, { gallery }] = [replica.post, usher];
  const theirs = connector.otherVersion;
  const otherVersion =
    theirs === undefined
      ? undefined
      : ({ kind: 'otherVersion', ours: PROTOCOL_VERSION, theirs } as const);
  return {
    room,
    hosting: connector.host !== undefined,
    host:
      roll && follower ? { key: follower.host.key, name: nameAt(seats, follower.host.key) } : null,
    connection: connector.connection,
    quorate: roll?.quorate ?? true,
    seats,
    seat,
    handOff,
    hasPin: seat !== null && chair.hasPin(seat),
    lobby: lobbyAt(sources),
    doorway: seat === null && !handOff ? (doorway ?? doorwayByFile(sources)) : null,
    progress: progressOf(sources, seats),
    times: heard?.times ?? null,
    claims: claimsFor(sources, heard),
    petition: petitionAt(replica),
    errands: replica.opened ? errandsOf(replica.opened, key, guest.seats.outboxes) : [],
    seal: seal ? { dueAtMs: seal.dueAtMs } : null,
    hasPlayed: replica.seatsEverHeld(key).length > 0,
    hasPassphrase: replica.post.saved.lock !== undefined,
    gallery: gallery
      ? {
          room: gallery.room,
          seat: gallery.watch.seat,
          delay: gallery.watch.delay,
          pass: gallery.watch.seat === seat ? gallery.pass : null,
          spectators: gallery.spectators,
        }
      : null,
    dissenters: heard?.dissenters.map((other) => nameAt(seats, other)) ?? [],
    differing: heard?.differing.map((other) => nameAt(seats, other)) ?? [],
    orders: outboxes.find((outbox) => outbox.seat === seat)?.orders ?? [],
    unacknowledged: outboxes.reduce((sum, outbox) => sum + outbox.unacknowledged, 0),
    closing: follower?.isClosing ?? false,
    trouble: failure ?? follower?.trouble ?? otherVersion ?? fault ?? null,
    unwatched:
      seen !== undefined && !chair.isCommon && seen.round < (ledger?.last?.after.opened ?? 1),
    unread: seen ? Math.max(0, seen.all - seen.lines) : 0,
  };
}

function claimsFor({ device, replica }: Sources, roll: Roll | undefined): Status['claims'] {
  const [{ key }, { claims, declined }] = [device.identity, replica.post];
  const isPut = ({ key: claimant, grants }: Ticket): boolean =>
    replica.isMember(key) &&
    !declined.includes(claimant) &&
    !grants.some((grant) => grant.key === key);
  const asked = roll?.claims.filter(({ asked }) => asked.includes(key)) ?? [];
  return [...asked, ...claims.filter(isPut)].map(({ seat, key, name }) => ({ seat, key, name }));
}

/** With no host to tell it, a device that has a game by file and no seat in it works this out itself. */
function doorwayByFile({ device, replica }: Sources): Status['doorway'] {
  const [{ ledger, mode, roster, post }, { key }] = [replica, device.identity];
  if (!ledger || mode.kind !== 'file' || ledger.position.state.outcome) return null;
  const { state } = ledger.position;
  return {
    type: 'doorway',
    turn: state.turn,
    seats: roster.map((player, seat) => ({
      player,
      inPlay: isInPlay(state, seat),
      connected: false,
    })),
    asked: post.claims.find((claim) => claim.key === key)?.seat ?? null,
  };
}

function petitionAt(replica: Replica): Status['petition'] {
  const { petition, roster } = replica;
  if (!petition) return null;
  const { standing, awaited } = tallyOf(replica.position, petition);
  return {
    decree: petition.decree,
    standing,
    by: seatsOf(roster, petition.by).at(0) ?? null,
    awaited: awaited.flatMap((key) => seatsOf(roster, key)),
  };
}

function nameAt(roster: readonly Player[], key: PublicKey): string {
  return nameOf(roster, key) ?? 'The organiser';
}

/** Who is at the table, and how far each has got. */
function seatsAt({ device, replica, guest }: Sources): SeatStatus[] {
  const [{ ledger }, { roll, goneToRematch }] = [replica, guest];
  const lobby = ledger ? undefined : guest.lobby;
  const current = roll?.round === ledger?.round ? roll : undefined;
  const isByFile = replica.mode.kind === 'file';
  return (lobby ? termsOf(lobby).roster : replica.roster).map((player, seat) => {
    const key = keyOf(player);
    const [here, isBot] = [key === device.identity.key, key === undefined];
    const common = {
      ...player,
      here,
      connected: isByFile || (guest.follower?.roll?.connected.at(seat) ?? (here || isBot)),
      isVacant: isVacant(player),
      isSigningIn: !isVacant(player) && isVacant(ledger?.position.table.roster[seat]),
      standIn: false,
      timedOut: false,
      hasLeft: current?.left.at(seat) ?? false,
    };
    if (lobby) return { ...common, ready: isReady(lobby, player) };
    if (key === undefined || !ledger) return { ...common, ready: true };
    const { state, table } = ledger.position;
    if (state.outcome) return { ...common, ready: goneToRematch.has(key) };
    const orders = guest.seats.outboxes.get(seat)?.orders;
    const ready = orders
      ? isCommitted(orders)
      : (current?.committed.at(seat) ?? replica.post.seal?.seats.includes(seat) ?? false);
    const isBack = orders ? orders.length > 0 : ready || current?.awaited.at(seat) === true;
    return {
      ...common,
      ready,
      timedOut: table.timeouts[seat] > 0 && isInPlay(state, seat) && !common.isVacant,
      standIn: table.standIns[seat] && key === keyOf(table.roster[seat]) && !isBack,
    };
  });
}

function lobbyAt({ device, replica, guest: { lobby, roll } }: Sources): Status['lobby'] {
  if (!lobby || replica.ledger) return null;
  const { admin, settings, code, banned } = lobby;
  const obstacle = launchFault(lobby, roll?.connected ?? []) ?? null;
  const { key } = device.identity;
  return {
    isAdmin: admin === key,
    isBanned: banned.includes(key),
    hasBanned: banned.length > 0,
    adminName: nameAt(lobby.roster, admin),
    settings,
    code,
    obstacle,
  };
}

function progressOf(
  { replica: { ledger }, guest }: Sources,
  seats: readonly SeatStatus[],
): Status['progress'] {
  if (!ledger) return null;
  const { state, table } = ledger.position;
  const awaitedByHost = guest.roll?.round === ledger.round ? guest.roll.awaited : [];
  const awaited = [...seats.keys()].filter((seat) => {
    const { ready, standIn, here } = seats[seat];
    return (
      isInPlay(state, seat) && !ready && !standIn && (here || (awaitedByHost.at(seat) ?? true))
    );
  });
  const people = seats.filter(({ kind }, seat) => kind === 'human' && isInPlay(state, seat));
  const founder = state.outcome && table.mode.kind !== 'local' ? rematchFounder(ledger) : undefined;
  const rematchSeat = seatsOf(seats, founder ?? '').at(0) ?? null;
  return {
    turn: state.turn,
    over: state.outcome !== null,
    mode: table.mode,
    decrees: table.decrees,
    awaited,
    isDeserted: !state.outcome && people.length > 0 && people.every(({ standIn }) => standIn),
    rematchSeat,
  };
}
