import { isCommitted } from '#core/orders/order.ts';
import { isSignedBy, type PublicKey } from '../identity.ts';
import { keyOf } from '../log/genesis.ts';
import { Journal, sharedPrefix } from '../log/journal.ts';
import type { Ledger } from '../log/ledger.ts';
import { EMPTY_JOURNAL, type SignedJournal } from '../log/record.ts';
import type { GameStore } from '../store.ts';
import type { Receipt, Submit } from '../wire/messages.ts';

type Verdict = Pick<Receipt, 'accepted' | 'refusal'>;

/**
 * Takes orders into the open turn's journals. Seats are counted apart and nothing here is shared
 * between them, so neither a receipt nor the turn record shows who ordered first, or how much.
 */
export class Sequencer {
  private readonly open = new Map<number, { journal: Journal; signed: SignedJournal }>();

  private constructor(
    private readonly store: GameStore,
    private readonly ledger: Ledger,
  ) {}

  static async open(store: GameStore, ledger: Ledger): Promise<Sequencer> {
    const sequencer = new Sequencer(store, ledger);
    for (const seat of ledger.position.state.seats.keys()) {
      const saved = await store.read(`journal/${seat}`);
      if (saved?.turn !== ledger.turn) continue;
      const { orders, signature } = saved;
      const { journal } = Journal.open(ledger.position, seat).append(orders);
      sequencer.open.set(seat, { journal, signed: { orders, signature } });
    }
    return sequencer;
  }

  /** What a seat has had accepted this turn. */
  signedJournal(seat: number): SignedJournal {
    const entry = this.open.get(seat);
    return entry?.journal.turn === this.ledger.turn ? entry.signed : EMPTY_JOURNAL;
  }

  hasCommitted(seat: number): boolean {
    return isCommitted(this.signedJournal(seat).orders);
  }

  /** Applies a batch up to its first refusal. It returns only once what it accepts is stored. */
  async submit(sender: PublicKey, submit: Submit): Promise<Verdict> {
    const { seat, turn, from, entries } = submit;
    const { roster } = this.ledger.position.genesis.charter;
    if (keyOf(roster.at(seat)) !== sender) return { accepted: 0, refusal: 'notYourSeat' };
    if (turn > this.ledger.turn) return { accepted: 0, refusal: 'notOpenYet' };

    const closed = await this.ledger.record(turn);
    const held = (closed?.journals[seat] ?? this.signedJournal(seat)).orders;
    if (from > held.length) return { accepted: held.length, refusal: closed ? 'late' : 'gap' };

    // Whatever is held already is a resend, and gets the answer that it got the first time.
    const orders = entries.map(({ order }) => order);
    const resent = sharedPrefix(orders, held.slice(from));
    const accepted = from + resent;
    if (resent === orders.length) return { accepted, refusal: null };
    if (closed) return { accepted, refusal: 'late' };
    if (accepted < held.length) return { accepted, refusal: 'conflict' };
    return this.append(sender, seat, entries.slice(resent));
  }

  private async append(key: PublicKey, seat: number, entries: Submit['entries']): Promise<Verdict> {
    const before = this.journal(seat);
    const { journal, fault } = before.append(entries.map(({ order }) => order));
    const added = journal.length - before.length;
    if (added > 0) {
      // The last signature covers every order before it, so it is the only one checked or kept.
      const { signature } = entries[added - 1];
      if (!isSignedBy(key, journal.digest(), signature)) {
        return { accepted: before.length, refusal: 'badSignature' };
      }
      const signed = { orders: [...journal.orders], signature };
      await this.store.write([`journal/${seat}`, { ...signed, turn: journal.turn }]);
      this.open.set(seat, { journal, signed });
    }
    return { accepted: journal.length, refusal: fault ?? null };
  }

  private journal(seat: number): Journal {
    const journal = this.open.get(seat)?.journal;
    return journal?.turn === this.ledger.turn ? journal : Journal.open(this.ledger.position, seat);
  }
}
