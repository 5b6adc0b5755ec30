import type { Hex } from '../grid.ts';
import type { Office } from './office.ts';
import { sharesMaps } from './rules.ts';
import { atlas, copyFor, muster, type Satchel } from './satchel.ts';
import type { Wiring } from './wiring.ts';

/** Copies what has just reached a capital, and where its units are, to each seat that it shares its maps with. */
export function shareSight(
  giver: Office,
  arrivals: readonly Satchel[],
  offices: readonly Office[],
  wiring: Wiring,
): void {
  const { seat, view, bureau } = giver;
  const { sharing } = giver.headquarters;
  for (const { seat: other, headquarters, spot } of offices) {
    const isBound = sharesMaps(bureau.relations[other].terms);
    const lag = isBound ? wiring.shareLag(seat, other) : undefined;
    if (lag !== undefined) {
      const satchels = [...(sharing[other] ? [] : [atlas(view)]), ...arrivals, muster(view)];
      const copies = satchels.map((satchel) => copyFor(spot, satchel, view.turn + lag));
      headquarters.underWay = [...headquarters.underWay, ...copies];
    } else if (isBound) {
      headquarters.underWay = headquarters.underWay.filter(({ source }) => source !== seat);
    }
    sharing[other] = lag !== undefined;
  }
}

/** Copies the reports that go home by a beacon line to each enemy that stands on it. */
export function tapBeacons(
  victim: Office,
  packed: readonly Satchel[],
  offices: readonly Office[],
  wiring: Wiring,
): void {
  const network = wiring.networks[victim.seat];
  for (const beacons of network.works.filter(({ kind }) => kind === 'beacon')) {
    const passes = (hex: Hex): boolean =>
      network
        .routeFrom(hex)
        .lines.some(({ from, kind }) => from === beacons.from && kind === 'beacon');
    const spies = new Map(
      wiring.intrudersOn(victim.seat, beacons).map(({ seat, hex }) => [seat, hex]),
    );
    for (const [seat, post] of spies) {
      const { headquarters, bureau, spot } = offices[seat];
      // What is overheard has the spy's own way home to go.
      const copies = [...packed, muster(victim.view)].map((satchel) =>
        copyFor(spot, satchel, spot.turn + bureau.lags[post], passes),
      );
      headquarters.underWay = [...headquarters.underWay, ...copies];
    }
  }
}

/** Notes whose shared sight has begun or ceased to come in. A seat learns of that only by its silence. */
export function listen({ bureau, tidings }: Office, arrivals: readonly Satchel[]): void {
  bureau.relations.forEach((relation, seat) => {
    const isBound = sharesMaps(relation.terms);
    const hears = isBound && arrivals.some(({ source }) => source === seat);
    if (isBound && hears !== relation.hearing)
      tidings.push({ kind: hears ? 'linked' : 'unlinked', seat });
    relation.hearing = hears;
  });
}
