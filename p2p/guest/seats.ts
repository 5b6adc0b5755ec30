import type { Order } from '#core/orders/order.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { Device } from '../device.ts';
import { seatsOf } from '../log/genesis.ts';
import type { OpenReplica } from '../replica.ts';
import type { Notice } from '../status.ts';
import type { Submit } from '../wire/messages.ts';
import { Outbox } from './outbox.ts';

/** Signing anything takes a seat back from a bot, and this changes nothing else. */
const I_AM_BACK: Order = { kind: 'revoke' };

/** The seats that a device plays, each with its outbox. */
export class Seats {
  readonly outboxes = new Map<number, Outbox>();
  /** Of seats that have gone to another device, kept until the turn closes to say what became of their orders. */
  private readonly leaving = new Map<number, Outbox>();
  /** Opening a game is coming back to it. Merely being reconnected is not: the player may be asleep. */
  private isReturning = true;
  private isOpen = false;

  constructor(
    private readonly device: Device,
    private readonly notify: (notice: Notice) => void,
  ) {}

  orderCounts(seats: number): number[] {
    return Array.from({ length: seats }, (_, seat) => this.outboxes.get(seat)?.orders.length ?? 0);
  }

  async tick(): Promise<void> {
    for (const outbox of [...this.outboxes.values(), ...this.leaving.values()]) await outbox.tick();
  }

  comeBack(): void {
    this.isReturning = true;
  }

  /** Brings each outbox up to the open turn, and with a link to `send` on, sends what is waiting. */
  async step(replica: OpenReplica, isLive: boolean, send?: (batch: Submit) => void): Promise<void> {
    const { device, notify, outboxes, leaving } = this;
    const { ledger, roster } = replica;
    const { table, state } = ledger.position;
    const own = seatsOf(roster, device.identity.key);
    const held = seatsOf(table.roster, device.identity.key);
    // On opening, any seat may have orders stored from when this device had it.
    for (const seat of this.isOpen
      ? new Set([...own, ...outboxes.keys(), ...leaving.keys()])
      : roster.keys()) {
      const outbox =
        outboxes.get(seat) ??
        leaving.get(seat) ??
        (await Outbox.open(device, ledger, seat, notify));
      const [home, other] = own.includes(seat) ? [outboxes, leaving] : [leaving, outboxes];
      home.set(seat, outbox);
      other.delete(seat);
      await outbox.turnOver();
      // Its ticket has lost to another, and it will never be sent this turn's record.
      if (!own.includes(seat) && !held.includes(seat)) outbox.forfeit();
    }
    this.isOpen = true;
    if (!send) return;

    const stoodIn = own.filter((seat) => table.standIns[seat] && isInPlay(state, seat));
    // Until it is with a quorum, it may not have heard that a bot has its seat.
    if (isLive && stoodIn.length === 0) this.isReturning = false;
    for (const [seat, outbox] of outboxes) {
      // By file that would not reach the closer in time, and a petition does it.
      const asksBack =
        table.mode.kind !== 'file' && this.isReturning && stoodIn.includes(seat) && outbox.isClear;
      if (asksBack) await outbox.add(ledger.turn, [[I_AM_BACK]]);
      const batch = outbox.nextBatch();
      if (batch) send(batch);
    }
  }
}
