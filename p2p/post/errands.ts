import { isCommitted } from '#core/orders/order.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { Outbox } from '../guest/outbox.ts';
import type { PublicKey } from '../identity.ts';
import { isOccupied, isVacant, keyOf, seatsOf, type Player } from '../log/genesis.ts';
import { tallyOf } from '../log/petition.ts';
import { gistOf } from '../log/petitions.ts';
import { isRecovery } from '../log/record.ts';
import type { OpenReplica } from '../replica.ts';
import { ticketGist, unheardPapersOf, type Papers } from './papers.ts';

/** A file that this device owes to some seats: the whole game, its orders, or only its papers. */
export interface Errand {
  readonly what: 'game' | 'orders' | 'note';
  readonly to: readonly number[];
  /** It changes whenever the file does in a way that calls for sending it again. */
  readonly name: string;
  readonly isSent: boolean;
}

/** The seats of a device that owe orders this turn, if all of them have committed. */
export function committedSeats(
  { ledger, roster }: OpenReplica,
  key: PublicKey,
  outboxes: ReadonlyMap<number, Outbox>,
): number[] | undefined {
  const seats = seatsOf(roster, key).filter((seat) => isInPlay(ledger.position.state, seat));
  return seats.every((seat) => isCommitted(outboxes.get(seat)?.orders ?? [])) ? seats : undefined;
}

/** Who must be sent what. It follows from what is stored, so it is the same after any reload. */
export function errandsOf(
  replica: OpenReplica,
  key: PublicKey,
  outboxes: ReadonlyMap<number, Outbox>,
): Errand[] {
  const { ledger, mode, roster, post } = replica;
  const { latest, mark } = ledger;
  const isOthers = (seat: number): boolean => ![undefined, key].includes(keyOf(roster[seat]));
  const others = [...roster.keys()].filter(isOthers);
  const errand = (what: Errand['what'], to: readonly number[], ...gists: string[]): Errand[] => {
    const name = [what, mark, ...gists].join();
    return to.length > 0 ? [{ what, to, name, isSent: !!post.saved.sent?.includes(name) }] : [];
  };
  const closedHere = latest?.record.closer === key;

  if (mode.kind !== 'file') {
    if (!closedHere) return [];
    const { table } = latest.before;
    if (mode.kind === 'live') return table.mode.kind === 'file' ? errand('game', others) : [];
    // The seats have gone to one device. By file nobody else has heard, and over a link that one may not have.
    const gatherer = latest.record.kind === 'decree' ? latest.record.petition.by : key;
    const isOwed = (player: Player): boolean =>
      isOccupied(player) &&
      keyOf(player) !== key &&
      (table.mode.kind === 'file' || keyOf(player) === gatherer);
    const isUnasked = isRecovery(latest.record);
    return errand(
      'game',
      [...roster.keys()].filter((seat) => !isUnasked && isOwed(table.roster[seat])),
    );
  }
  const { seal } = post;
  const business = businessIn(replica, unheardPapersOf(replica));
  if (replica.mayClose) {
    const isOver = ledger.position.state.outcome !== null;
    const asks = seal || isOver || business.length > 0;
    return asks ? errand('game', others, seal?.commitment ?? '', ...business) : [];
  }
  if (closedHere && !seal) return errand('game', others, ...business);
  const seats = committedSeats(replica, key, outboxes) ?? [];
  return [
    ...(seal && seats.length > 0
      ? errand('orders', [mode.closer], seal.commitment, seats.join())
      : []),
    ...(business.length > 0 ? errand('note', others, ...business) : []),
  ];
}

/** The papers that somebody is waiting on. Chat, and a seat that was taken vacant, can go with the next file. */
function businessIn(replica: OpenReplica, { tickets, petition }: Papers): string[] {
  const { table } = replica.ledger.position;
  const isSettled =
    !petition || (replica.mayClose && tallyOf(replica.position, petition).standing !== 'waiting');
  return [
    ...tickets.filter(({ seat }) => !isVacant(table.roster[seat])).map(ticketGist),
    ...(isSettled ? [] : [gistOf(petition)]),
  ];
}
