import { isCommitted } from '#core/orders/order.ts';
import { viewOf } from '#core/state.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { PublicKey } from '../identity.ts';
import { isReady, launchFault, termsOf } from '../lobby/lobby.ts';
import { seatsOf } from '../log/genesis.ts';
import type { Ledger } from '../log/ledger.ts';
import type { Picture, SeatStatus, Status } from '../status.ts';
import type { Chair } from './chair.ts';
import type { Guest } from './guest.ts';

/** The only way out of a ledger towards a screen: one seat's view and stream, never the state. */
export function pictureFor({ position, last }: Ledger, seat: number): Picture {
  const view = viewOf(position.state, seat);
  if (!last) return { view, lastTurn: null };
  const before = viewOf(last.before.state, seat);
  return { view, lastTurn: { before, stream: last.streams[seat], turnHash: last.record.turnHash } };
}

type Table = Omit<Status, 'hosting' | 'room' | 'connection' | 'trouble' | 'unwatched' | 'unread'>;

/** Who is at the table, and how far each has got. */
export function tableFor(
  key: PublicKey,
  guest: Guest,
  chair: Chair,
  ledger: Ledger | undefined,
): Table {
  const { roll, outboxes } = guest;
  const lobby = ledger ? undefined : guest.lobby;
  const roster = ledger?.position.genesis.charter.roster ?? (lobby ? termsOf(lobby).roster : []);
  const ownSeats = seatsOf(roster, key);
  const committed = roll?.turn === ledger?.turn ? roll?.committed : undefined;
  const seats = roster.map((player, seat): SeatStatus => {
    const [here, isBot] = [ownSeats.includes(seat), player.kind === 'bot'];
    const common = { ...player, here, connected: roll?.connected.at(seat) ?? (here || isBot) };
    if (lobby) return { ...common, ready: isReady(lobby, player) };
    const orders = ledger?.position.state.outcome ? undefined : outboxes.get(seat)?.orders;
    return { ...common, ready: orders ? isCommitted(orders) : (committed?.at(seat) ?? isBot) };
  });
  const seat = ledger ? chair.occupant : ownSeats.at(0);
  const state = ledger?.position.state;
  return {
    seats,
    seat: seat ?? null,
    lobby: lobby
      ? {
          isAdmin: lobby.admin === key,
          settings: lobby.settings,
          obstacle: launchFault(lobby, roll?.connected ?? []) ?? null,
        }
      : null,
    progress: state
      ? {
          turn: state.turn,
          over: state.outcome !== null,
          awaited: [...seats.keys()].filter((seat) => isInPlay(state, seat) && !seats[seat].ready),
        }
      : null,
    handOff: chair.handOff,
    hasPin: seat !== undefined && chair.hasPin(seat),
    orders: (seat === undefined ? undefined : outboxes.get(seat)?.orders) ?? [],
    unacknowledged: [...outboxes.values()].reduce((sum, outbox) => sum + outbox.unacknowledged, 0),
    closing: ledger?.proposal !== undefined,
  };
}
