import type { Order } from '#core/orders/order.ts';
import type { Device } from '../device.ts';
import { MAX_ORDERS_PER_BATCH, ticksIn } from '../limits.ts';
import { Journal, sharedPrefix } from '../log/journal.ts';
import type { Ledger } from '../log/ledger.ts';
import type { Notice } from '../status.ts';
import type { Receipt, Submit } from '../wire/messages.ts';

const RESEND_TICKS = ticksIn(2000);

/**
 * One seat's orders on their way to the host. They are stored before they are shown or sent, and
 * kept until their turn closes. One batch is out at a time; orders given meanwhile form the next.
 */
export class Outbox {
  private acknowledged = 0;
  private batches = 0;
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
    const saved = await device.store.read(`outbox/${seat}`);
    const orders = saved?.turn === ledger.turn ? saved.orders : [];
    const { journal } = Journal.open(ledger.position, seat).append(orders);
    return new Outbox(device, ledger, seat, notify, journal);
  }

  get orders(): readonly Order[] {
    return this.journal.turn === this.ledger.turn ? this.journal.orders : [];
  }

  get unacknowledged(): number {
    return Math.max(0, this.orders.length - this.acknowledged);
  }

  /** `turn` is the one that the player was looking at, which may since have closed. */
  async add(turn: number, orders: readonly Order[]): Promise<void> {
    if (turn !== this.journal.turn || this.ledger.proposal) {
      return this.notify({ kind: 'refused', reason: 'late' });
    }
    const { journal, fault } = this.journal.append(orders);
    await this.keep(journal);
    if (fault) this.notify({ kind: 'refused', reason: fault });
  }

  /** The batch to send now, if there is one. */
  nextBatch(): Submit | undefined {
    const { journal, seat, acknowledged: from } = this;
    if (this.waitedTicks !== undefined || this.unacknowledged === 0) return undefined;
    this.waitedTicks = 0;
    const entries = journal.orders.slice(from, from + MAX_ORDERS_PER_BATCH).map((order, i) => ({
      order,
      signature: this.device.identity.sign(journal.digest(from + i + 1)),
    }));
    return { type: 'submit', batch: ++this.batches, seat, turn: journal.turn, from, entries };
  }

  async receive({ batch, accepted, refusal }: Receipt): Promise<void> {
    if (batch !== this.batches || this.waitedTicks === undefined) return;
    this.acknowledged = Math.min(accepted, this.journal.length);
    // The closing of the turn will tell the player what it left out.
    if (refusal === 'late' || refusal === 'notOpenYet') return;
    if (refusal && refusal !== 'gap') {
      const kept = this.journal.orders.slice(0, accepted);
      await this.keep(Journal.open(this.ledger.position, this.seat).append(kept).journal);
      this.notify({ kind: 'refused', reason: refusal });
    }
    this.waitedTicks = undefined;
  }

  /** Stops waiting for a receipt that was due on a link that has gone. */
  resend(): void {
    this.waitedTicks = undefined;
  }

  tick(): void {
    if (this.waitedTicks !== undefined && ++this.waitedTicks >= RESEND_TICKS) this.resend();
  }

  /** Starts afresh if the turn has closed, and tells the player of any order that it left out. */
  async turnOver(): Promise<void> {
    const { turn, orders } = this.journal;
    if (turn === this.ledger.turn) return;
    const record = await this.ledger.record(turn);
    const logged = sharedPrefix(orders, record?.journals[this.seat].orders ?? []);
    if (logged < orders.length) {
      const acknowledged = logged < this.acknowledged;
      this.notify({ kind: 'ordersMissed', turn, count: orders.length - logged, acknowledged });
    }
    this.journal = Journal.open(this.ledger.position, this.seat);
    this.acknowledged = 0;
    this.waitedTicks = undefined;
  }

  private async keep(journal: Journal): Promise<void> {
    const { turn, orders } = journal;
    await this.device.store.write([`outbox/${this.seat}`, { turn, orders }]);
    this.journal = journal;
  }
}
