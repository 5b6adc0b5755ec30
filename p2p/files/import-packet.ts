import { equalBytes } from '@noble/ciphers/utils.js';
import { isCommitted } from '#core/orders/order.ts';
import type { Device } from '../device.ts';
import { sharedPrefix } from '../log/journal.ts';
import { sift } from '../log/tickets.ts';
import { checkJournal } from '../log/turn.ts';
import { newsBetween, papersOf, takePapers, type PaperNews } from '../post/papers.ts';
import type { OpenReplica } from '../replica.ts';
import type { Change } from '../store.ts';
import { FileError } from './faults.ts';
import { tagOf, type Packet } from './packet.ts';

export type PacketOutcome =
  { kind: 'orders' | 'sameOrders'; seats: readonly number[] } | { kind: PaperNews };

type Answer = NonNullable<Packet['answer']>;

/** Leaves a packet's orders where this device's host will find them, as if they had come over a link. */
export async function importPacket(
  device: Device,
  replica: OpenReplica,
  { answer, enclosure }: Packet,
): Promise<PacketOutcome> {
  const journals = answer ? await newJournalsIn(device, replica, { answer, enclosure }) : [];
  const before = papersOf(replica);
  if (enclosure) await takePapers(replica, enclosure.papers);
  await device.store.write(...journals);
  if (!answer) return { kind: newsBetween(before, papersOf(replica), device.identity.key) };
  const seats = answer.journals.map(({ seat }) => seat);
  return { kind: journals.length > 0 ? 'orders' : 'sameOrders', seats };
}

async function newJournalsIn(
  { store }: Device,
  replica: OpenReplica,
  { answer, enclosure }: Packet & { answer: Answer },
): Promise<Change[]> {
  const { ledger, post } = replica;
  const { position, turn } = ledger;
  if (answer.turn !== turn) throw outOfTurn(replica, answer);
  if (replica.mode.kind !== 'file') throw new FileError('notByFile');
  if (!replica.mayClose) throw new FileError('notCloser');
  const { seal } = post;
  if (!seal || tagOf(seal) !== answer.seal) throw new FileError('otherSeal');

  const offered = enclosure?.papers.tickets ?? [];
  const tickets = sift(position, [...replica.tickets.pending(position), ...offered]);
  const changes: Change[] = [];
  for (const { seat, ...signed } of answer.journals) {
    if (seat >= replica.roster.length || !isCommitted(signed.orders)) throw new FileError('forged');
    if (checkJournal(position, tickets, seat, signed, seal)) {
      const wasClaimed = offered.some((ticket) => ticket.seat === seat);
      throw new FileError(wasClaimed || seal.seats.includes(seat) ? 'seatTaken' : 'forged');
    }
    const held = await store.read(`journal/${seat}`);
    const stands = held?.signature && !checkJournal(position, tickets, seat, held, seal);
    if (!stands) changes.push([`journal/${seat}`, { ...signed, turn }]);
    else if (!areSame(held.orders, signed.orders)) throw new FileError('conflict');
  }
  return changes;
}

function outOfTurn({ ledger }: OpenReplica, { turn, journals }: Answer): FileError {
  const where = `Those orders are for turn ${turn}`;
  if (turn > ledger.turn) {
    const advice = 'Import the latest turn first.';
    return new FileError(
      'early',
      `${where}, and the game is only at turn ${ledger.turn} here. ${advice}`,
    );
  }
  const last = ledger.last?.record;
  const wereCounted =
    last?.turn === turn &&
    journals.every(({ seat, signature }) =>
      equalBytes(last.journals.at(seat)?.signature ?? new Uint8Array(), signature),
    );
  const fate = wereCounted ? 'which has closed with them in it' : 'which has closed';
  return new FileError('late', `${where}, ${fate}. Nothing has changed.`);
}

function areSame(a: Answer['journals'][number]['orders'], b: typeof a): boolean {
  return a.length === b.length && sharedPrefix(a, b) === a.length;
}
