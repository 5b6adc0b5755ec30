import { isBlank, isCommitted } from '#core/orders/order.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { PublicKey } from '../identity.ts';
import { keyOf } from '../log/genesis.ts';
import { paceOf } from '../log/mode.ts';
import { PACES } from '../log/pace.ts';
import { isUrgent } from '../log/petition.ts';
import type { OpenReplica } from '../replica.ts';
import type { Roll, Times } from '../wire/roll.ts';
import { Clock } from './clock.ts';
import type { Agenda } from './closer.ts';
import type { Register } from './register.ts';
import type { Sequencer } from './sequencer.ts';

/** For this long after taking over, a host believes what guests say of the clock. */
const INHERITING_MS = 3000;
const TIMEOUTS_TO_A_BOT = 2;
/** With no clock, someone who is connected but idle can be passed over after this long. */
export const IDLE_MS = 5 * 60_000;

/** Whom one turn is waiting for, and what becomes of those who do not come. */
export class Attendance {
  readonly round: number;
  private readonly clock: Clock | undefined;
  /** By seat: whether it is also to go to a bot. */
  private readonly excused = new Map<number, boolean>();
  private openMs = 0;
  private tickets: number;

  constructor(
    private readonly replica: OpenReplica,
    private readonly sequencer: Sequencer,
    private readonly register: Register,
  ) {
    const { round, position, latest } = replica.ledger;
    const pace = PACES[paceOf(position.table.mode)];
    const carried = latest?.record.kind === 'turn' ? latest.record.reservesMs : [];
    const reserves = position.table.roster.map(
      (_, seat) => carried.at(seat) ?? pace?.reserveMs ?? 0,
    );
    this.round = round;
    this.tickets = replica.tickets.pending(position).length;
    this.clock = pace && !position.state.outcome ? new Clock(pace, reserves) : undefined;
  }

  advance(elapsedMs: number): void {
    const { ledger, tickets } = this.replica;
    const { length } = tickets.pending(ledger.position);
    // Someone who has only just been given a seat has a whole turn's time.
    if (length > this.tickets) this.clock?.restart();
    this.tickets = length;
    this.openMs += elapsedMs;
    this.clock?.advance(elapsedMs, this.awaited());
  }

  pause(paused: boolean, bySeats: readonly number[]): void {
    if (this.clock && bySeats.length > 0) this.clock.pausedBy = paused ? bySeats[0] : null;
  }

  inherit(times: Times): void {
    if (this.openMs < INHERITING_MS) this.clock?.inherit(times);
  }

  /** Returns false if the seat is owed more time. */
  excuse(seat: number, toBot: boolean): boolean {
    const key = this.keys.at(seat);
    const isIdle = !this.clock && this.openMs >= IDLE_MS;
    if (key === undefined || (this.register.presenceOf(key, this.round) === 'here' && !isIdle))
      return false;
    this.excused.set(seat, toBot);
    return true;
  }

  /** Someone who was excused for being away, and has come back, is waited for again. */
  welcomeBack(key: PublicKey): void {
    for (const seat of this.excused.keys()) if (this.keys[seat] === key) this.excused.delete(seat);
  }

  roll(isQuorate: boolean): Pick<Roll, 'committed' | 'awaited' | 'left' | 'times'> {
    const [seats, active] = [[...this.keys.keys()], this.active()];
    const committed = seats.map((seat) => this.hasCommitted(seat));
    this.clock?.govern(
      isQuorate,
      active.some((seat) => committed[seat]),
    );
    const awaited = this.awaited();
    return {
      committed,
      awaited: seats.map((seat) => awaited.includes(seat)),
      left: seats.map((seat) => active.includes(seat) && this.hasLeft(seat)),
      times: this.clock?.times ?? null,
    };
  }

  /** Nothing, until a decree or the turn is due. */
  agenda(botsMayFinish: boolean): Agenda | undefined {
    const { ledger, tickets, due: petition, post } = this.replica;
    const isUntouched = (): boolean =>
      !post.seal && this.sequencer.signedJournals.every(({ orders }) => isBlank(orders));
    if (
      petition &&
      (isUrgent(this.replica.position, petition) || (isUntouched() && this.isSettled()))
    )
      return { petition, tickets: tickets.pending(ledger.position) };
    return ledger.position.state.outcome ? undefined : this.turnAgenda(botsMayFinish);
  }

  private turnAgenda(botsMayFinish: boolean): Agenda | undefined {
    const { ledger, tickets, post } = this.replica;
    const active = this.active();
    const { table, state } = ledger.position;
    const mayReturn = table.standIns.some((stood, seat) => stood && isInPlay(state, seat));
    const isWanted =
      (active.length === 0 && (botsMayFinish || !mayReturn)) ||
      active.some((seat) => this.hasCommitted(seat) || this.excused.has(seat));
    if (!isWanted || !this.isSettled() || this.awaited().length > 0) return undefined;
    if (table.mode.kind === 'file' && !post.reveal) return undefined;
    const standIns = active.filter((seat) => this.goesToBot(seat));
    return {
      journals: this.sequencer.signedJournals,
      tickets: tickets.pending(ledger.position),
      // The last people in a game keep their seats, or the bots would finish it behind their backs.
      standIns: standIns.length < active.length ? standIns : [],
      reservesMs: this.clock?.times.reservesMs ?? [],
      reveal: post.reveal ?? null,
    };
  }

  /** Whether every device that is about has sent the orders that it has. */
  private isSettled(): boolean {
    const { keys, sequencer, register, round } = this;
    const isLive = this.replica.mode.kind === 'live';
    return this.active().every((seat) => {
      const [key, held] = [keys[seat] ?? '', sequencer.signedJournal(seat).orders.length];
      const isOutOfReach = !isLive && register.presenceOf(key, round) !== 'here';
      return isOutOfReach || register.isSettled(key, round, seat, held);
    });
  }

  private get keys(): (PublicKey | undefined)[] {
    return this.replica.roster.map(keyOf);
  }

  /** The seats that people are playing this turn. */
  private active(): number[] {
    const { state, table } = this.replica.ledger.position;
    return this.keys.flatMap((key, seat) => {
      const isBack =
        this.sequencer.signedJournal(seat).signature !== null || key !== keyOf(table.roster[seat]);
      return key !== undefined && isInPlay(state, seat) && (!table.standIns[seat] || isBack)
        ? [seat]
        : [];
    });
  }

  private awaited(): number[] {
    return this.active().filter(
      (seat) =>
        !this.hasCommitted(seat) &&
        !this.excused.has(seat) &&
        !this.hasLeft(seat) &&
        !this.clock?.hasRunOut(seat),
    );
  }

  private goesToBot(seat: number): boolean {
    if (this.hasLeft(seat) || this.excused.get(seat)) return true;
    const timeouts = this.replica.ledger.position.table.timeouts[seat] + 1;
    return !this.hasCommitted(seat) && timeouts >= TIMEOUTS_TO_A_BOT;
  }

  private hasLeft(seat: number): boolean {
    return this.register.presenceOf(this.keys[seat] ?? '', this.round) === 'left';
  }

  private hasCommitted(seat: number): boolean {
    return isCommitted(this.sequencer.signedJournal(seat).orders);
  }
}
