import { gridOf, type Hex } from '../grid.ts';
import { lowest } from '../pick.ts';
import { areAllies, isInPlay } from '../view/sides.ts';
import type { Office } from './office.ts';
import { rankOf, TERMS, type Note, type Terms } from './rules.ts';
import { homeOf, type Envelope, type Letter, type Relation } from './view/bureau.ts';
import { postingTo } from './view/network.ts';

/** Who stands on an envelope's way as it sets out. */
export interface Ambush {
  /** Each with the turns that word from its post takes to get home. */
  readonly readers: readonly { readonly seat: number; readonly lag: number }[];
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

  /** Delivers what is due, unless an enemy stops it as it sets out. */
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
    for (const office of this.offices) {
      this.readOverheard(office);
      for (const other of office.bureau.relations.keys()) this.followUp(office, other);
    }
  }

  private readOverheard({ seat, headquarters, state, tidings }: Office): void {
    for (const { letter } of headquarters.overheard.filter(
      ({ arrives }) => arrives <= state.turn,
    )) {
      tidings.push({ kind: 'read', letter });
      for (const party of [letter.from, letter.to]) this.meet(seat, party);
    }
    headquarters.overheard = headquarters.overheard.filter(({ arrives }) => arrives > state.turn);
  }

  /** Lets nothing hang for ever: an offer that nobody has answered, or a declaration that never arrived. */
  private followUp({ seat, bureau, state, view }: Office, other: number): void {
    const relation = bureau.relations[other];
    const { offer, proposal, terms } = relation;
    const { answerTurns, longestLag } = view.rules.couriers;
    if (offer && offer.lastTurn < state.turn) this.write(seat, other, 'decline');
    if (proposal && state.turn > proposal.turn + answerTurns + 2 * (longestLag + 1))
      relation.proposal = { ...proposal, isOpen: false };
    if (terms !== 'war' || this.termsOf(other, seat) === 'war' || !isInPlay(state, other)) return;
    const isOnItsWay = this.between(seat, other).some(([{ bureau }, enemy]) =>
      bureau.envelopes.some(({ to, note }) => to === enemy && note === 'war'),
    );
    if (!isOnItsWay) this.send({ from: seat, to: other, note: 'war', terms: null, against: null });
  }

  /** Whatever is written answers any offer. */
  private write(from: number, to: number, note: Note): void {
    const { bureau, state } = this.offices[from];
    const relation = bureau.relations[to];
    const terms = relation.offer?.terms ?? null;
    if (note === 'war') this.goToWar(from, to);
    else if (note !== 'accept' && note !== 'decline')
      relation.proposal = { terms: note, turn: state.turn, isOpen: true };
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
    const { state } = this.offices[letter.to];
    for (const { seat, lag } of readers) {
      const { headquarters } = this.offices[seat];
      headquarters.overheard = [...headquarters.overheard, { letter, arrives: state.turn + lag }];
    }
    const isOut = isStopped || readers.some(({ seat }) => areAllies(state, seat, letter.to));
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
    // An envelope is the only way to learn that a capital has moved.
    relation.home = homeOf(state.seats[from].forces) ?? relation.home;
    if (proposal?.terms === terms) relation.proposal = { ...proposal, isOpen: false };
    if (note === 'war') {
      this.rally(to, from);
    } else if (note === 'call') {
      if (against !== null && relation.terms === 'alliance') this.answerCall(to, against);
    } else if (note === 'accept') {
      // A declaration of war since the offer has withdrawn it.
      if (proposal && terms) this.ratify(from, to, terms);
    } else if (proposal?.isOpen && proposal.terms === note) {
      this.ratify(from, to, note);
    } else if (note !== 'decline' && rankOf(note) > this.standingOf(from, to)) {
      relation.offer = { terms: note, lastTurn: state.turn + view.rules.couriers.answerTurns - 1 };
    }
  }

  /** War reaches a seat, which calls on its allies. */
  private rally(victim: number, aggressor: number): void {
    this.goToWar(victim, aggressor);
    this.offices[victim].bureau.relations.forEach(({ terms }, ally) => {
      if (terms === 'alliance')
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

  /** A treaty overtakes any declaration that is still on its way, and any offer of as much or less. */
  private ratify(seat: number, other: number, agreed: Terms): void {
    const terms = TERMS[Math.max(this.standingOf(seat, other), rankOf(agreed))];
    const isMet = (offer: { terms: Terms } | null): boolean =>
      !offer || rankOf(offer.terms) <= rankOf(terms);
    for (const [{ bureau, tidings }, partner, relation] of [
      ...this.between(seat, other),
      ...this.between(other, seat),
    ]) {
      if (relation.terms !== terms) tidings.push({ kind: 'treaty', seat: partner, terms });
      relation.terms = terms;
      if (isMet(relation.offer)) relation.offer = null;
      if (isMet(relation.proposal)) relation.proposal = null;
      bureau.envelopes = bureau.envelopes.filter(
        ({ to, note }) => to !== partner || note !== 'war',
      );
    }
  }

  /** The rank of the terms that both believe in. */
  private standingOf(seat: number, other: number): number {
    return Math.min(rankOf(this.termsOf(seat, other)), rankOf(this.termsOf(other, seat)));
  }

  private termsOf(seat: number, other: number): Terms {
    return this.offices[seat].bureau.relations[other].terms;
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
