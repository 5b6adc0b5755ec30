import type { Briefing } from '../cascade/briefing.ts';
import type { Field } from '../cascade/field.ts';
import type { Hex } from '../grid.ts';
import { compileReports } from '../knowledge/reports.ts';
import type { GameState } from '../state.ts';
import type { Contact } from '../view/knowledge.ts';
import type { Observation } from '../view/observation.ts';
import { isInPlay, openVerdict } from '../view/sides.ts';
import { Situation } from '../view/situation.ts';
import { Chancery } from './chancery.ts';
import { Clerk } from './clerk.ts';
import { newHeadquarters } from './headquarters.ts';
import { Marching } from './marching.ts';
import { Office } from './office.ts';
import { Retelling } from './retelling.ts';
import { pack, type Satchel } from './satchel.ts';
import { listen, shareSight, tapBeacons } from './sharing.ts';
import { capitalOf } from './view/bureau.ts';
import { Wiring } from './wiring.ts';
import { raiseWorks } from './works.ts';

/** A seat that is away keeps this many of the latest tidings. */
const TIDINGS_KEPT = 40;

/**
 * One turn of a game of couriers. It stands between the Cascade, which runs as in any game on what
 * units see, and the players, who are told only what has got home.
 */
export class Couriers {
  private readonly offices: readonly Office[];
  private readonly chancery: Chancery;
  private readonly retellings: readonly Retelling[];
  private readonly capitals: readonly (Hex | undefined)[];
  private marching: readonly Marching[] = [];

  /** Sends the turn's envelopes, so that whoever declares war is at war in this Cascade. */
  constructor(draft: GameState) {
    this.offices = draft.seats.map((_, seat) => new Office(draft, seat));
    this.retellings = this.offices.map((office) => new Retelling(office));
    this.capitals = draft.seats.map(({ forces }) => capitalOf(forces));
    this.chancery = new Chancery(this.offices);
    this.chancery.dispatch();
  }

  brief(field: Field): readonly Briefing[] {
    this.marching = this.offices.map((office) => new Marching(office, field));
    return this.marching;
  }

  /** Takes what each seat's units saw, and gives what each capital was told. */
  carry(
    field: Field,
    state: GameState,
    seen: readonly Observation[][],
    committed: readonly boolean[],
  ): Observation[][] {
    const { offices, chancery } = this;
    for (const office of offices) {
      office.state = state;
      this.mourn(office);
      raiseWorks(office, field.situationOf(office.seat));
    }
    for (const office of offices) makeContact(chancery, office, seen[office.seat]);
    this.proclaim(state);
    const wiring = new Wiring(field, offices);
    chancery.carry((envelope) => wiring.ambushOf(envelope));

    for (const office of offices) this.report(office, seen[office.seat], wiring);
    for (const office of offices) {
      const own = arrivalsAt(office).filter(({ source }) => source === office.seat);
      shareSight(office, own, offices, wiring);
    }
    const former = offices.map((office) => this.receive(office, wiring));
    return offices.map((office, seat) => this.conclude(office, former[seat], committed[seat]));
  }

  private mourn(office: Office): void {
    const hex = this.capitals[office.seat];
    if (hex === undefined || capitalOf(office.view.forces) !== undefined) return;
    office.tidings.push({ kind: 'blackout', hex });
    this.chancery.loseEnvelopes(office);
  }

  /** When the game may be about to end, everyone hears of everyone. */
  private proclaim(state: GameState): void {
    if (!state.countdown && !openVerdict(state) && !state.outcome) return;
    for (const { seat } of this.offices)
      for (const other of state.seats.keys()) this.chancery.meet(seat, other);
  }

  private report(office: Office, seen: readonly Observation[], wiring: Wiring): void {
    const { seat, headquarters, spot, bureau } = office;
    const retelling = this.retellings[seat];
    retelling.relay(seen);
    const packed = pack(spot, bureau.lags, wiring.linesOfRivals(seat), retelling.deeds);
    headquarters.underWay = [...headquarters.underWay, ...packed];
    tapBeacons(office, packed, this.offices, wiring);
  }

  /** Files what has arrived, and returns the Contacts that were known before. */
  private receive(office: Office, wiring: Wiring): readonly Contact[] {
    const { seat, headquarters } = office;
    const { knowledge } = headquarters;
    const [arrivals, former] = [arrivalsAt(office), knowledge.contacts];
    headquarters.underWay = headquarters.underWay.filter((satchel) => !arrivals.includes(satchel));
    new Clerk(office, this.retellings[seat]).file(arrivals, wiring.networks[seat]);
    listen(office, arrivals);
    this.marching[seat].debrief();
    // Another's report may be the first that is heard of a seat.
    const named = [...knowledge.cities, ...knowledge.contacts.map(({ identity }) => identity)];
    for (const owner of new Set(named.map((thing) => thing?.owner ?? null)))
      if (owner !== null) this.chancery.meet(seat, owner);
    return former;
  }

  private conclude(office: Office, former: readonly Contact[], committed: boolean): Observation[] {
    const { seat, view, bureau, tidings } = office;
    const { stream } = this.retellings[seat];
    const asPlayed = new Situation({ ...view, turn: view.turn - 1 });
    view.knowledge.reports = compileReports(asPlayed, former, stream, committed);
    const unread = committed || !isInPlay(view, seat) ? [] : bureau.tidings;
    bureau.tidings = [...unread, ...tidings].slice(-TIDINGS_KEPT);
    return [...stream, ...tidings.map((tiding): Observation => ({ kind: 'told', tiding }))];
  }
}

/** Gives each seat of a game that is opening its capital, and the lines to it. */
export function withCouriers(opening: GameState, field: Field): GameState {
  const seats = opening.seats.map((own, seat) => {
    const capital = own.forces.cities.at(0);
    if (capital) capital.works = [...(capital.works ?? []), 'capital'];
    return { ...own, headquarters: newHeadquarters(opening, seat) };
  });
  const state = { ...opening, seats };
  const offices = seats.map((_, seat) => new Office(state, seat));
  const chancery = new Chancery(offices);
  for (const office of offices) makeContact(chancery, office, []);
  // Making it sets each seat's lags.
  new Wiring(field, offices);
  return state;
}

/** A seat meets any other whose unit or city it has had in sight. A Trace is nobody's. */
function makeContact(
  chancery: Chancery,
  { seat, spot }: Office,
  seen: readonly Observation[],
): void {
  const { contacts, cities, seenOn } = spot.knowledge;
  const glimpsed = seen.flatMap((one) => (one.kind === 'spotted' ? [one.contact] : []));
  const found = new Map<number, Hex>();
  for (const { hex, owner } of cities)
    if (owner !== null && seenOn[hex] >= spot.turn - 1) found.set(owner, hex);
  for (const { hex, identity } of [...contacts, ...glimpsed])
    if (identity) found.set(identity.owner, hex);
  for (const [owner, hex] of found) chancery.meet(seat, owner, hex);
}

function arrivalsAt({ headquarters, state }: Office): Satchel[] {
  return headquarters.underWay.filter(({ arrives }) => arrives <= state.turn);
}
