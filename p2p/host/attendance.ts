import { isCommitted } from '#core/orders/order.ts';
import { isInPlay } from '#core/view/sides.ts';
import type { PublicKey } from '../identity.ts';
import { keyOf } from '../log/genesis.ts';
import { PACES } from '../log/pace.ts';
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
  readonly turn: number;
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
    const { turn, position, last } = replica.ledger;
    const pace = PACES[position.genesis.charter.pace];
    const reserves = position.table.roster.map(
      (_, seat) => last?.record.reservesMs.at(seat) ?? pace?.reserveMs ?? 0,
    );
    this.turn = turn;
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
    if (key === undefined || (this.register.presenceOf(key, this.turn) === 'here' && !isIdle))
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

  /** Nothing, until the turn is due to close. */
  agenda(botsMayFinish: boolean): Agenda | undefined {
    const { keys, sequencer, register, turn } = this;
    const { ledger, tickets } = this.replica;
    const active = this.active();
    const { table, state } = ledger.position;
    const mayReturn = table.standIns.some((stood, seat) => stood && isInPlay(state, seat));
    const isWanted =
      (active.length === 0 && (botsMayFinish || !mayReturn)) ||
      active.some((seat) => this.hasCommitted(seat) || this.excused.has(seat));
    const isSettled = active.every((seat) =>
      register.isSettled(keys[seat] ?? '', turn, seat, sequencer.signedJournal(seat).orders.length),
    );
    if (!isWanted || !isSettled || this.awaited().length > 0) return undefined;
    const standIns = active.filter((seat) => this.goesToBot(seat));
    return {
      journals: sequencer.signedJournals,
      tickets: tickets.pending(ledger.position),
      // The last people in a game keep their seats, or the bots would finish it behind their backs.
      standIns: standIns.length < active.length ? standIns : [],
      reservesMs: this.clock?.times.reservesMs ?? [],
    };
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
    return this.register.presenceOf(this.keys[seat] ?? '', this.turn) === 'left';
  }

  private hasCommitted(seat: number): boolean {
    return isCommitted(this.sequencer.signedJournal(seat).orders);
  }
}
