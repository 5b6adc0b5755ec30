import { isCommitted } from '#core/orders/order.ts';
import { viewOf } from '#core/state.ts';
import type { PublicKey } from '../identity.ts';
import { isReady, launchFault, termsOf } from '../lobby/lobby.ts';
import { seatOf } from '../log/genesis.ts';
import type { Ledger } from '../log/ledger.ts';
import type { Picture, Status } from '../status.ts';
import type { Guest } from './guest.ts';

/** The only way out of a ledger towards a screen: one seat's view and stream, never the state. */
export function pictureFor({ position, last }: Ledger, seat: number): Picture {
  const view = viewOf(position.state, seat);
  if (!last) return { view, lastTurn: null };
  const before = viewOf(last.before.state, seat);
  return { view, lastTurn: { before, stream: last.streams[seat], turnHash: last.record.turnHash } };
}

type Table = Pick<Status, 'seats' | 'seat' | 'lobby' | 'orders' | 'unacknowledged' | 'closing'>;

/** Who is at the table, and how far each has got. */
export function tableFor(key: PublicKey, guest: Guest, ledger: Ledger | undefined): Table {
  const { roll, outbox } = guest;
  const lobby = ledger ? undefined : guest.lobby;
  const roster = ledger?.position.genesis.charter.roster ?? (lobby ? termsOf(lobby).roster : []);
  const ownSeat = seatOf(roster, key);
  const orders = outbox?.orders ?? [];
  const committed = roll?.turn === ledger?.turn ? roll?.committed : undefined;
  const seats = roster.map((player, seat) => {
    const connected = roll?.connected.at(seat) ?? (seat === ownSeat || player.kind === 'bot');
    if (lobby) return { ...player, connected, ready: isReady(lobby, player) };
    if (seat === ownSeat) return { ...player, connected, ready: isCommitted(orders) };
    return { ...player, connected, ready: committed?.at(seat) ?? player.kind === 'bot' };
  });
  return {
    seats,
    seat: ownSeat ?? null,
    lobby: lobby
      ? {
          isAdmin: lobby.admin === key,
          settings: lobby.settings,
          obstacle: launchFault(lobby, roll?.connected ?? []) ?? null,
        }
      : null,
    orders,
    unacknowledged: outbox?.unacknowledged ?? 0,
    closing: ledger?.proposal !== undefined,
  };
}
