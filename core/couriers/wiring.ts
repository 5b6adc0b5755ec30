import type { Field } from '../cascade/field.ts';
import type { Unit } from '../forces.ts';
import type { Hex } from '../grid.ts';
import { areAllies } from '../view/sides.ts';
import type { Ambush } from './chancery.ts';
import type { Office } from './office.ts';
import { homeOf, type Envelope, type Line, type SeenLine } from './view/bureau.ts';
import { hexesOf, Network } from './view/network.ts';

/** Every seat's lines as the Cascade has left them: who stands on them, and what they can carry. */
export class Wiring {
  /** By seat. */
  readonly networks: readonly Network[];
  /** As they would be with nothing cut. */
  private readonly plans: readonly Network[];

  /** Tells each seat where its wires are cut, which a wire does at once, and sets its lags. */
  constructor(
    private readonly field: Field,
    private readonly offices: readonly Office[],
  ) {
    this.plans = offices.map(({ view }) => new Network(view, []));
    this.networks = offices.map((office) => this.inspect(office));
    const lags = this.networks.map((network) => network.lags());
    // What reaches one of a team's capitals has reached them all.
    for (const { seat, bureau } of offices) {
      bureau.lags = lags
        .filter((_, other) => areAllies(field.state, seat, other))
        .reduce((best, next) => best.map((lag, hex) => Math.min(lag, next[hex])));
    }
  }

  /** The hexes of other sides' wires and beacon lines. */
  linesOfRivals(seat: number): SeenLine[] {
    const { state, grid } = this.field;
    return this.plans.flatMap(({ works }, owner) =>
      (areAllies(state, seat, owner) ? [] : works).flatMap((line) =>
        hexesOf(grid, line).map((hex) => ({ hex, owner, kind: line.kind })),
      ),
    );
  }

  /** The units that stand on a seat's line, and are at war with it. */
  intrudersOn(seat: number, line: Line): Unit[] {
    const { field, offices } = this;
    return hexesOf(field.grid, line).flatMap((hex) => {
      const unit = field.unitAt[hex];
      if (!unit || areAllies(field.state, seat, unit.seat)) return [];
      return offices[unit.seat].bureau.relations[seat].terms === 'war' ? [unit] : [];
    });
  }

  /** An envelope is read from each beacon line on its way, as far as the first wire that is cut. */
  ambushOf({ from, route }: Envelope): Ambush {
    const lines = route.toReversed();
    const stop = lines.findIndex((line) => this.networks[from].breakIn(line) !== undefined);
    const spies = lines
      .filter(
        ({ kind }, index) => index === stop || (kind === 'beacon' && (stop < 0 || index < stop)),
      )
      .flatMap((line) => this.intrudersOn(from, line));
    const readers = new Map(
      spies.map(({ seat, hex }) => [seat, { seat, lag: this.offices[seat].bureau.lags[hex] }]),
    );
    return { readers: [...readers.values()], isStopped: stop >= 0 };
  }

  /** How many turns shared sight is behind between two seats; nothing while a wire on the way is cut. */
  shareLag(giver: number, taker: number): number | undefined {
    const { rules } = this.offices[giver].view;
    const lags = [
      [giver, taker],
      [taker, giver],
    ].map(([near, far]) => {
      const home = homeOf(this.field.state.seats[far].forces);
      if (home === undefined) return Infinity;
      const { lines } = this.plans[near].routeFrom(home);
      const isCut = lines.some((line) => this.networks[near].breakIn(line) !== undefined);
      return isCut ? Infinity : rules.couriers.shareLag[this.plans[near].tierOf(lines)];
    });
    return lags.includes(Infinity) ? undefined : Math.min(...lags);
  }

  private inspect({ seat, view, bureau, tidings }: Office): Network {
    const plan = this.plans[seat];
    const wires = plan.works.filter(({ kind }) => kind === 'wire');
    const cuts = wires.flatMap((wire) => this.intrudersOn(seat, wire).map(({ hex }) => hex));
    const [was, is] = [new Network(view), cuts.length > 0 ? new Network(view, cuts) : plan];
    for (const wire of wires) {
      const [before, now] = [was.breakIn(wire), is.breakIn(wire)];
      if (now !== undefined && before === undefined) tidings.push({ kind: 'cut', hex: now });
      if (now === undefined && before !== undefined) tidings.push({ kind: 'mended', hex: before });
    }
    bureau.cuts = [...new Set<Hex>(cuts)];
    return is;
  }
}
