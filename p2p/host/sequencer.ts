import { isSignedBy, type PublicKey } from '../identity.ts';
import { keyOf } from '../log/genesis.ts';
import { Journal, sharedPrefix } from '../log/journal.ts';
import type { Ledger } from '../log/ledger.ts';
import { EMPTY_JOURNAL, ownOrders, type LogRecord, type SignedJournal } from '../log/record.ts';
import { checkJournal } from '../log/turn.ts';
import type { OpenReplica } from '../replica.ts';
import type { GameStore } from '../store.ts';
import type { Receipt, Submit } from '../wire/messages.ts';

type Verdict = Pick<Receipt, 'accepted' | 'refusal' | 'illegal'>;

/**
 * Takes orders into the open turn's journals. Seats are counted apart and nothing here is shared
 * between them, so neither a receipt nor the turn record shows who ordered first, or how much.
 */
export class Sequencer {
  private readonly open = new Map<number, { journal: Journal; signed: SignedJournal }>();

  private constructor(
    private readonly store: GameStore,
    private readonly replica: OpenReplica,
  ) {}

  /** What was stored may be of an earlier turn, or signed by a key that has since lost the seat. */
  static async open(store: GameStore, replica: OpenReplica): Promise<Sequencer> {
    const sequencer = new Sequencer(store, replica);
    const { position } = replica.ledger;
    for (const seat of position.state.seats.keys()) {
      const saved = await store.read(`journal/${seat}`);
      if (saved?.turn !== position.state.turn || !saved.signature) continue;
      const signed = { orders: saved.orders, signature: saved.signature };
      if (
        checkJournal(position, replica.tickets.pending(position), seat, signed, replica.post.seal)
      )
        continue;
      const { journal } = Journal.open(position, seat).append(signed.orders);
      sequencer.open.set(seat, { journal, signed });
    }
    return sequencer;
  }

  get signedJournals(): SignedJournal[] {
    return this.replica.roster.map((_, seat) => this.signedJournal(seat));
  }

  private get ledger(): Ledger {
    return this.replica.ledger;
  }

  /** What a seat has had accepted this turn. */
  signedJournal(seat: number): SignedJournal {
    const entry = this.open.get(seat);
    return entry?.journal.opened === this.ledger.position.opened ? entry.signed : EMPTY_JOURNAL;
  }

  /** Takes or refuses a batch. It returns only once what it accepts is stored. */
  async submit(
    sender: PublicKey,
    submit: Submit,
    proposed: LogRecord | undefined,
  ): Promise<Verdict> {
    const { seat, turn, from, orders } = submit;
    const { roster } = this.replica;
    if (keyOf(roster.at(seat)) !== sender) return { accepted: 0, refusal: 'notYourSeat' };
    if (turn > this.ledger.turn) return { accepted: 0, refusal: 'notOpenYet' };

    const closed = turn < this.ledger.turn ? this.ledger.last?.record : proposed;
    const logged = closed?.kind === 'turn' && closed.turn === turn ? closed : undefined;
    if (turn < this.ledger.turn && !logged) return { accepted: 0, refusal: 'late' };
    const held = ownOrders(logged?.journals[seat] ?? this.signedJournal(seat));
    if (from > held.length) return { accepted: held.length, refusal: closed ? 'late' : 'gap' };

    // Whatever is held already is a resend, and gets the answer that it got the first time.
    const resent = sharedPrefix(orders, held.slice(from));
    const accepted = from + resent;
    if (resent === orders.length) return { accepted, refusal: null };
    if (closed) return { accepted, refusal: 'late' };
    if (accepted < held.length) return { accepted, refusal: 'conflict' };
    return this.append(sender, { ...submit, orders: orders.slice(resent) });
  }

  private async append(key: PublicKey, { seat, orders, signature }: Submit): Promise<Verdict> {
    const before = this.journal(seat);
    const { journal, fault } = before.append(orders);
    if (fault) return { accepted: before.length, refusal: fault, illegal: journal.length };
    if (!isSignedBy(key, journal.digest(), signature))
      return { accepted: before.length, refusal: 'badSignature' };
    const signed = { orders: [...journal.orders], signature };
    await this.store.write([`journal/${seat}`, { ...signed, turn: journal.turn }]);
    this.open.set(seat, { journal, signed });
    return { accepted: journal.length, refusal: null };
  }

  private journal(seat: number): Journal {
    const [journal, { position }] = [this.open.get(seat)?.journal, this.ledger];
    return journal?.opened === position.opened ? journal : Journal.open(position, seat);
  }
}
