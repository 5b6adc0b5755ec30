import { equalBytes } from '@noble/ciphers/utils.js';
import * as v from 'valibot';
import { checkOrder, ORDER_FAULTS } from '#core/orders/check.ts';
import { orderSchema, type Order } from '#core/orders/order.ts';
import { viewOf } from '#core/state.ts';
import type { PlayerView } from '#core/view/view.ts';
import { digest, encode } from '../codec.ts';
import { MAX_JOURNAL_BYTES, MAX_ORDERS_PER_TURN } from '../limits.ts';
import type { Position } from './position.ts';
import type { SignedJournal } from './record.ts';

export const JOURNAL_FAULTS = [...ORDER_FAULTS, 'tooManyOrders', 'malformed'] as const;
export type JournalFault = (typeof JOURNAL_FAULTS)[number];

/**
 * One seat's orders for one turn, with a running digest. The digest starts from the game, the turn
 * and the log so far, so a signature on it cannot be moved to another list, turn or history.
 */
export class Journal {
  private constructor(
    private readonly view: PlayerView,
    /** The round in which its turn began. */
    readonly opened: number,
    readonly orders: readonly Order[],
    /** The digest of the first n orders, for every n from 0. */
    private readonly digests: readonly Uint8Array[],
    private readonly bytes: number,
  ) {}

  static open({ genesis, opened, chain, state }: Position, seat: number): Journal {
    const opening = digest('journal', genesis.charter.gameId, state.turn, chain.head, seat);
    return new Journal(viewOf(state, seat), opened, [], [opening], 0);
  }

  get turn(): number {
    return this.view.turn;
  }

  get length(): number {
    return this.orders.length;
  }

  digest(count: number = this.length): Uint8Array {
    return this.digests[count];
  }

  /** Adds orders up to the first that is not allowed, and says why that one is not. */
  append(orders: readonly Order[]): { journal: Journal; fault?: JournalFault } {
    const [all, digests] = [[...this.orders], [...this.digests]];
    let { bytes } = this;
    let fault: JournalFault | undefined;
    for (const order of orders) {
      // What is stored but cannot be sent would hold up every order behind it.
      if (!v.is(orderSchema, order)) {
        fault = 'malformed';
        break;
      }
      const encoded = encode(order);
      const full = all.length >= MAX_ORDERS_PER_TURN || bytes + encoded.length > MAX_JOURNAL_BYTES;
      // A full journal still has room to commit, or its turn could never close.
      const lastWord = order.kind === 'commit' && all.at(-1)?.kind !== 'commit';
      fault = full && !lastWord ? 'tooManyOrders' : checkOrder(this.view, order);
      if (fault) break;
      digests.push(digest('order', digests[all.length], encoded));
      all.push(order);
      bytes += encoded.length;
    }
    return { journal: new Journal(this.view, this.opened, all, digests, bytes), fault };
  }
}

/** How many orders at the start of two lists are the same. */
export function sharedPrefix(a: readonly Order[], b: readonly Order[]): number {
  const differs = a.findIndex(
    (order, i) => i >= b.length || !equalBytes(encode(order), encode(b[i])),
  );
  return differs < 0 ? a.length : differs;
}

/** A bot's orders pass the same checks as anyone's, or every other device would refuse the turn. */
export function unsigned(
  position: Position,
  seat: number,
  orders: readonly Order[],
): SignedJournal {
  return {
    orders: [...Journal.open(position, seat).append(orders).journal.orders],
    signature: null,
  };
}
