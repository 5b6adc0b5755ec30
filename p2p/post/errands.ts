import { isCommitted } from '#core/orders/order.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { Outbox } from '../guest/outbox.ts';
import type { PublicKey } from '../identity.ts';
import { isOccupied, isVacant, keyOf, seatsOf, type Player } from '../log/genesis.ts';
import { tallyOf } from '../log/petition.ts';
import { gistOf } from '../log/petitions.ts';
import { isRecovery } from '../log/record.ts';
import type { OpenReplica } from '../replica.ts';
import { ticketGist, unheardPapersOf } from './papers.ts';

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
  const { gists, needs } = businessOf(replica, key);
  if (replica.mayClose) {
    const asks = seal || ledger.position.state.outcome || needs.length > 0;
    return asks
      ? errand('game', others, seal?.commitment ?? '', ...(needs.length > 0 ? gists : []))
      : [];
  }
  if (closedHere && !seal) return errand('game', others, ...gists);
  const seats = (seal && committedSeats(replica, key, outboxes)) ?? [];
  const orders =
    seats.length > 0
      ? errand('orders', [mode.closer], seal?.commitment ?? '', seats.join(), ...gists)
      : [];
  // Papers go with any packet, so the closer needs a note only if it is not owed orders.
  const hearsAnyway = orders.length > 0 || gists.length === 0;
  const readers = others.filter((seat) =>
    seat === mode.closer ? !hearsAnyway : needs.includes(seat),
  );
  return [...orders, ...errand('note', readers, ...gists)];
}

/**
 * The papers that should not wait, and the seats that need them apart from the closer's. Chat can go
 * with the next file, and so can the taking of a vacant seat.
 */
function businessOf(replica: OpenReplica, key: PublicKey): { gists: string[]; needs: number[] } {
  const { ledger, roster } = replica;
  const { tickets, petition } = unheardPapersOf(replica);
  const claims = tickets.filter(({ seat }) => !isVacant(ledger.position.table.roster[seat]));
  const awaited = petition ? tallyOf(replica.position, petition).awaited : [];
  // It goes on when it has this device's answer.
  const isPassedOn = petition !== null && !awaited.includes(key);
  const isWanted = (seat: number): boolean =>
    claims.some((claim) => claim.key !== key || claim.seat !== seat) ||
    (isPassedOn && awaited.includes(keyOf(roster[seat]) ?? ''));
  return {
    gists: [...claims.map(ticketGist), ...(isPassedOn ? [gistOf(petition)] : [])],
    needs: [...roster.keys()].filter(isWanted),
  };
}
