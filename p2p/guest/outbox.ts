import type { Order } from '#core/orders/order.ts';
import type { Device } from '../device.ts';
import { isSignedBy } from '../identity.ts';
import { MAX_ORDERS_PER_BATCH, ticksIn } from '../limits.ts';
import { keyOf } from '../log/genesis.ts';
import { Journal, sharedPrefix } from '../log/journal.ts';
import type { Ledger } from '../log/ledger.ts';
import { ownOrders, type SignedJournal } from '../log/record.ts';
import type { Notice } from '../status.ts';
import type { Saved } from '../store.ts';
import type { Receipt, Submit } from '../wire/messages.ts';

const RESEND_TICKS = ticksIn(2000);

/**
 * One seat's orders on their way to the host. They are stored before they are shown or sent, and
 * kept until their turn closes. One batch is out at a time; orders given meanwhile form the next.
 */
export class Outbox {
  private acknowledged = 0;
  private batches = 0;
  /** The store still holds orders that missed their turn. */
  private isOwedClearing = false;
  /** How long the latest batch has waited for its receipt, if it has none. */
  private waitedTicks: number | undefined;

  private constructor(
    private readonly device: Device,
    private readonly ledger: Ledger,
    readonly seat: number,
    private readonly notify: (notice: Notice) => void,
    private journal: Journal,
  ) {}

  static async open(
    device: Device,
    ledger: Ledger,
    seat: number,
    notify: (notice: Notice) => void,
  ): Promise<Outbox> {
    const outbox = new Outbox(device, ledger, seat, notify, Journal.open(ledger.position, seat));
    const saved = await device.store.read(`outbox/${seat}`);
    if (saved?.opened === ledger.position.opened) outbox.journal = outbox.journalOf(saved.orders);
    else if (saved) await outbox.accountFor(saved);
    return outbox;
  }

  get orders(): readonly Order[] {
    return this.journal.opened === this.ledger.position.opened ? this.journal.orders : [];
  }

  /** It has no orders, nor any that the player has yet to be told the fate of. */
  get isClear(): boolean {
    return this.orders.length === 0 && !this.isOwedClearing;
  }

  get unacknowledged(): number {
    return Math.max(0, this.orders.length - this.acknowledged);
  }

  /**
   * `turn` is the one that the player was looking at, which may since have closed. Each action stands
   * up to its own first refusal, and all are stored in one write.
   */
  async add(turn: number, actions: readonly (readonly Order[])[]): Promise<void> {
    if (turn !== this.journal.turn) {
      return this.notify({ kind: 'refused', reason: 'late' });
    }
    let { journal } = this;
    const faults = actions.flatMap((orders) => {
      const appended = journal.append(orders);
      ({ journal } = appended);
      return appended.fault ?? [];
    });
    await this.keep(journal).catch((error: unknown) => {
      this.notify({ kind: 'orderNotSaved' });
      throw error;
    });
    for (const reason of faults) this.notify({ kind: 'refused', reason });
  }

  /** The batch to send now, if there is one. */
  nextBatch(): Submit | undefined {
    const { journal, seat, acknowledged: from } = this;
    if (this.waitedTicks !== undefined || this.unacknowledged === 0) return undefined;
    this.waitedTicks = 0;
    const orders = journal.orders.slice(from, from + MAX_ORDERS_PER_BATCH);
    const signature = this.device.identity.sign(journal.digest(from + orders.length));
    return {
      type: 'submit',
      batch: ++this.batches,
      seat,
      turn: journal.turn,
      from,
      orders,
      signature,
    };
  }

  async receive({ batch, accepted, refusal, illegal = accepted }: Receipt): Promise<void> {
    if (batch !== this.batches || this.waitedTicks === undefined) return;
    this.acknowledged = Math.min(accepted, this.journal.length);
    // The closing of the turn will tell the player what it left out, and a hello will settle the rest.
    if (refusal && ['late', 'notOpenYet', 'conflict', 'notYourSeat'].includes(refusal)) return;
    if (refusal && refusal !== 'gap') {
      await this.keep(this.journalOf(this.journal.orders.slice(0, illegal)));
      this.notify({ kind: 'refused', reason: refusal });
    }
    this.waitedTicks = undefined;
  }

  async tick(): Promise<void> {
    // Only now that the player has been told, so that a crash repeats the news and does not lose it.
    if (this.isOwedClearing) await this.keep(this.journal);
    if (this.waitedTicks !== undefined && ++this.waitedTicks >= RESEND_TICKS)
      this.waitedTicks = undefined;
  }

  /**
   * Takes the host's word for what it holds, on a new link. If that is more than this device
   * remembers, and is signed with its key or the seat's last, it is put back, ahead of whatever is new.
   */
  async reconcile(turn: number, held: SignedJournal): Promise<void> {
    if (turn !== this.journal.turn) return;
    const shared = sharedPrefix(held.orders, this.journal.orders);
    if (shared < held.orders.length) {
      const theirs = this.journalOf(held.orders);
      const { signature } = held;
      const signers = [
        this.device.identity.key,
        keyOf(this.ledger.position.table.roster[this.seat]),
      ];
      if (!signers.some((key) => key && signature && isSignedBy(key, theirs.digest(), signature)))
        return;
      const own = this.journal.orders.slice(shared);
      // An earlier host may have merged the two already.
      const isHeld = (order: Order): boolean =>
        held.orders.slice(shared).some((other) => sharedPrefix([order], [other]) === 1);
      await this.keep(
        theirs.append(own.filter((order) => order.kind === 'commit' || !isHeld(order))).journal,
      );
    }
    this.acknowledged = held.orders.length;
    this.waitedTicks = undefined;
  }

  /** Starts afresh if the turn has closed. */
  async turnOver(): Promise<void> {
    if (this.journal.opened === this.ledger.position.opened) return;
    await this.accountFor(this.journal);
    this.journal = this.journalOf([]);
    this.acknowledged = 0;
    this.waitedTicks = undefined;
  }

  forfeit(): void {
    const { turn, length: count } = this.journal;
    if (count === 0) return;
    [this.journal, this.isOwedClearing] = [this.journalOf([]), true];
    this.notify({ kind: 'ordersMissed', turn, count });
  }

  /** Tells the player, once, of any order that a closed turn left out. */
  private async accountFor({ turn, opened, orders }: Saved[`outbox/${number}`]): Promise<void> {
    if (orders.length === 0) return;
    const record = await this.ledger.closing(opened);
    // A rollback took the open turn with it, as its players agreed.
    if (record?.kind === 'decree') return;
    const logged = sharedPrefix(orders, record ? ownOrders(record.journals[this.seat]) : []);
    if (logged === orders.length || (orders.length === 1 && orders[0].kind === 'revoke')) return;
    this.isOwedClearing = true;
    this.notify({ kind: 'ordersMissed', turn, count: orders.length - logged });
  }

  private journalOf(orders: readonly Order[]): Journal {
    return Journal.open(this.ledger.position, this.seat).append(orders).journal;
  }

  private async keep(journal: Journal): Promise<void> {
    const { turn, opened, orders } = journal;
    await this.device.store.write([`outbox/${this.seat}`, { turn, opened, orders }]);
    [this.journal, this.isOwedClearing] = [journal, false];
  }
}
