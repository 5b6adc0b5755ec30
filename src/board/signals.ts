import { hasCouriers, type Line, type SeenLine } from '#core/couriers/view/bureau.ts';
import { Network } from '#core/couriers/view/network.ts';
import type { OwnCity } from '#core/forces.ts';
import { gridOf, type Hex } from '#core/grid.ts';
import type { PlayerView } from '#core/view/view.ts';
import { between, centreOf, type Point } from './geometry.ts';

/** What a game of couriers adds to a scene. */
export interface Signals {
  readonly seat: number;
  readonly turn: number;
  readonly cities: readonly OwnCity[];
  /** Each city's way home, and the wires and beacon lines that are not in use. */
  readonly lines: readonly (Line & { readonly cutAt: Hex | undefined })[];
  readonly seenLines: readonly SeenLine[];
  /** By hex: whether its news is on time. */
  readonly isOnTime: (hex: Hex) => boolean;
  readonly envelopes: readonly {
    readonly at: Point;
    readonly to: number;
    readonly arrives: number;
  }[];
  /** Where its units have been attacked. */
  readonly alarms: readonly Hex[];
}

export function signalsOf(view: PlayerView): Signals | undefined {
  if (!hasCouriers(view)) return undefined;
  const { seat, turn, forces, bureau } = view;
  const [grid, network] = [gridOf(view), new Network(view)];
  const inUse = forces.cities.flatMap(({ hex }) => network.routeFrom(hex).lines.slice(0, 1));
  const lines = [...new Set([...inUse, ...network.works])];
  return {
    seat,
    turn,
    cities: forces.cities,
    lines: lines.map((line) => ({ ...line, cutAt: network.breakIn(line) })),
    seenLines: bureau.seenLines,
    isOnTime: (hex) => bureau.lags[hex] === 0,
    // The lines are behind it within its first turn, and the rest is a runner's journey.
    envelopes: bureau.envelopes.flatMap(({ route, sent, arrives, to: recipient }) =>
      route.slice(0, 1).map(({ from, to }) => ({
        at: between(centreOf(grid, to), centreOf(grid, from), (turn - sent) / (arrives - sent)),
        to: recipient,
        arrives,
      })),
    ),
    alarms: bureau.tidings.flatMap((told) => (told.kind === 'attacked' ? [told.hex] : [])),
  };
}
