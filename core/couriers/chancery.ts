import { gridOf, type Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { areAllies, isInPlay } from '../view/sides.ts';
import type { Office } from './office.ts';
import { rankOf, TERMS, type Note, type Terms } from './rules.ts';
import { homeOf, type Envelope, type Letter, type Relation } from './view/bureau.ts';
import { postingTo } from './view/network.ts';

/** Who stands on an envelope's way as it sets out. */
export interface Ambush {
  readonly readers: readonly number[];
  readonly isStopped: boolean;
}

/** Who has met whom, and on what terms. A treaty binds both whole sides, whichever seats make it. */
export class Chancery {
  constructor(private readonly offices: readonly Office[]) {}

  /** Contact is made both ways at once, and for good. */
  meet(seat: number, other: number, place?: Hex): void {
    for (const [one, another] of [
      [seat, other],
      [other, seat],
    ]) {
      for (const [office, stranger, relation] of this.between(one, another)) {
        if (relation.met) continue;
        relation.met = true;
        relation.home = homeOf(office.state.seats[stranger].forces) ?? null;
        office.tidings.push({ kind: 'met', seat: stranger, hex: nearestOwn(office, place) });
      }
    }
  }

  /** Sends the envelopes among this turn's orders. Declarations go last, and so overrule a teammate's offer. */
  dispatch(): void {
    const letters = this.offices.flatMap(({ seat, state }) => {
      const { forces } = state.seats[seat];
      const written = forces.letters ?? [];
      forces.letters = [];
      return written.map((letter) => ({ from: seat, ...letter }));
    });
    letters.sort((a, b) => Number(a.note === 'war') - Number(b.note === 'war'));
    for (const { from, to, note } of letters) this.write(from, to, note);
  }

  /** Drops a seat's envelopes in flight. */
  loseEnvelopes(office: Office): void {
    for (const envelope of office.bureau.envelopes) this.miscarry(envelope);
    office.bureau.envelopes = [];
  }

  /** Delivers what is due, and declines for a seat whatever offers it has left unanswered. */
  carry(ambushOf: (envelope: Envelope) => Ambush): void {
    const due: Envelope[] = [];
    for (const { bureau, state } of this.offices) {
      const onTheWay = bureau.envelopes.filter(
        (envelope) =>
          envelope.sent !== state.turn - 1 || this.getsPast(envelope, ambushOf(envelope)),
      );
      due.push(...onTheWay.filter(({ arrives }) => arrives <= state.turn));
      bureau.envelopes = bureau.envelopes.filter(
        (envelope) => onTheWay.includes(envelope) && !due.includes(envelope),
      );
    }
    for (const envelope of due) this.deliver(letterIn(envelope));
    for (const { seat, bureau, state } of this.offices) {
      bureau.relations.forEach(({ offer }, other) => {
        if (offer && offer.lastTurn < state.turn) this.write(seat, other, 'decline');
      });
    }
  }

  /** A seat that has been met is known to be where it is. */
  findHomes(): void {
    for (const { bureau, state } of this.offices) {
      bureau.relations.forEach((relation, seat) => {
        if (relation.met) relation.home = homeOf(state.seats[seat].forces) ?? null;
      });
    }
  }

  private write(from: number, to: number, note: Note): void {
    const { bureau, state } = this.offices[from];
    const relation = bureau.relations[to];
    const terms = note === 'accept' ? (relation.offer?.terms ?? null) : null;
    if (note === 'war') this.goToWar(from, to);
    else if (note !== 'accept' && note !== 'decline')
      relation.proposal = { terms: note, turn: state.turn, isOpen: true };
    // Whatever is written answers an offer.
    relation.offer = null;
    this.send({ from, to, note, terms, against: null });
  }

  private send(letter: Letter): void {
    const { bureau, view, tidings } = this.offices[letter.from];
    if (!isInPlay(view, view.seat)) return;
    const envelope = { ...letter, sent: view.turn, ...postingTo(view, letter.to) };
    bureau.envelopes = [...bureau.envelopes, envelope];
    tidings.push({ kind: 'sent', letter });
  }

  /** A declaration of war takes effect when it is stopped, or read by those whom it is against. */
  private getsPast(envelope: Envelope, { readers, isStopped }: Ambush): boolean {
    const letter = letterIn(envelope);
    for (const reader of readers) {
      this.offices[reader].tidings.push({ kind: 'read', letter });
      for (const party of [letter.from, letter.to]) this.meet(reader, party);
    }
    const { state } = this.offices[letter.to];
    const isOut = isStopped || readers.some((reader) => areAllies(state, reader, letter.to));
    if (letter.note === 'war' && isOut) this.deliver(letter);
    else if (isStopped) this.miscarry(envelope);
    else return true;
    return false;
  }

  private miscarry(envelope: Envelope): void {
    const { bureau, tidings } = this.offices[envelope.from];
    tidings.push({ kind: 'stopped', letter: letterIn(envelope) });
    const relation = bureau.relations[envelope.to];
    if (relation.proposal?.terms === envelope.note) relation.proposal = null;
  }

  private deliver(letter: Letter): void {
    const { from, to, note, terms, against } = letter;
    const { bureau, tidings, state, view } = this.offices[to];
    if (!isInPlay(state, to)) return;
    this.meet(from, to);
    tidings.push({ kind: 'delivered', letter });
    const relation = bureau.relations[from];
    const { proposal } = relation;
    if (note === 'war') {
      this.rally(to, from);
    } else if (note === 'call') {
      if (against !== null) this.answerCall(to, against);
    } else if (note === 'decline') {
      relation.proposal = proposal && { ...proposal, isOpen: false };
    } else if (proposal?.isOpen && proposal.terms === (terms ?? note)) {
      // Either an acceptance, or the same offer made both ways at once.
      this.ratify(from, to, proposal.terms);
    } else if (note !== 'accept' && !(note === relation.terms && this.areAgreed(from, to))) {
      relation.offer = { terms: note, lastTurn: state.turn + view.rules.couriers.answerTurns - 1 };
    }
  }

  /** War reaches a seat, which calls on its allies unless it was at war already. */
  private rally(victim: number, aggressor: number): void {
    const { relations } = this.offices[victim].bureau;
    const isNews = relations[aggressor].terms !== 'war';
    this.goToWar(victim, aggressor);
    relations.forEach(({ terms }, ally) => {
      if (isNews && terms === 'alliance')
        this.send({ from: victim, to: ally, note: 'call', terms: null, against: aggressor });
    });
  }

  /** An ally of both stays out of it. */
  private answerCall(ally: number, aggressor: number): void {
    this.meet(ally, aggressor);
    const { terms } = this.offices[ally].bureau.relations[aggressor];
    if (terms === 'peace' || terms === 'maps') this.write(ally, aggressor, 'war');
  }

  /** Ends one side's treaty, and voids all that it had offered or accepted. */
  private goToWar(seat: number, enemy: number): void {
    for (const [{ bureau, tidings }, other, relation] of this.between(seat, enemy)) {
      if (relation.terms !== 'war') tidings.push({ kind: 'treaty', seat: other, terms: 'war' });
      Object.assign(relation, { terms: 'war', offer: null, proposal: null });
      bureau.envelopes = bureau.envelopes.filter(({ to, note }) => to !== other || note === 'war');
    }
  }

  private ratify(seat: number, other: number, agreed: Terms): void {
    const both = [...this.between(seat, other), ...this.between(other, seat)];
    const standing = Math.min(...both.map(([, , { terms }]) => rankOf(terms)));
    const terms = TERMS[Math.max(standing, rankOf(agreed))];
    for (const [{ tidings }, partner, relation] of both) {
      if (relation.terms !== terms) tidings.push({ kind: 'treaty', seat: partner, terms });
      Object.assign(relation, { terms, offer: null, proposal: null });
    }
  }

  private areAgreed(seat: number, other: number): boolean {
    const termsOf = (one: number, another: number): Terms =>
      this.offices[one].bureau.relations[another].terms;
    return termsOf(seat, other) === termsOf(other, seat);
  }

  /** How each seat of one side stands with each seat of another. */
  private between(seat: number, other: number): [Office, number, Relation][] {
    const { state } = this.offices[seat];
    const sideOf = (member: number): Office[] =>
      this.offices.filter((office) => areAllies(state, member, office.seat));
    return sideOf(seat).flatMap((office) =>
      sideOf(other).map(({ seat: theirs }): [Office, number, Relation] => [
        office,
        theirs,
        office.bureau.relations[theirs],
      ]),
    );
  }
}

function letterIn({ from, to, note, terms, against }: Envelope): Letter {
  return { from, to, note, terms, against };
}

function nearestOwn({ state, seat }: Office, place: Hex | undefined): Hex | null {
  if (place === undefined) return null;
  const [grid, { units, cities }] = [gridOf(state.map), state.seats[seat].forces];
  return lowest([...cities, ...units], ({ hex }) => grid.distance(hex, place))?.hex ?? null;
}
