import { draw } from '../dice.ts';
import type { Grid, Hex } from '../grid.ts';
import { lowest, range } from '../pick.ts';
import { isGround, isPort, Terrain } from '../terrain.ts';
import type { Land } from './land.ts';
import type { Anchor } from './plates.ts';
import { stepsFrom, UNREACHABLE } from './walking.ts';

const LAYOUTS_TRIED = 12;
/** Ground within two hexes of a capital, for the units that it starts with. */
const ROOM_ROUND_A_CAPITAL = 9;
const LEAST_GAP = 7;

export interface Capital {
  readonly hex: Hex;
  readonly home: Anchor;
  /** How far every hex is overland. */
  readonly steps: Int16Array;
  /** The ground to which it is the nearest capital. */
  readonly homeland: Hex[];
}

/** A port in each homeland, in seat order, as alike as can be found; nothing if that is not within `tolerance`. */
export function chooseCapitals(
  seed: number,
  grid: Grid,
  land: Land,
  homes: Anchor[],
  tolerance: number,
): Capital[] | undefined {
  const { terrain, anchors } = land;
  const isOpen = (hex: Hex): boolean => isGround(terrain[hex]);
  const ground = range(grid.size).filter(isOpen);
  const harbours = ground.filter(
    (hex) =>
      terrain[hex] === Terrain.Plains &&
      isPort(grid, terrain, hex) &&
      grid.neighbours(hex).filter(isOpen).length >= 3 &&
      grid.within(hex, 2).filter(isOpen).length >= ROOM_ROUND_A_CAPITAL,
  );
  const choices = homes.map((home) => harbours.filter((hex) => anchors[hex] === home));
  if (choices.some(({ length }) => length === 0)) return undefined;

  const layouts = range(LAYOUTS_TRIED).map((attempt) => {
    const hexes = choices.map((ports, index) => ports[draw(seed, attempt, index) % ports.length]);
    // One pass of each moving to the port furthest from the others spreads them, and leaves variety.
    for (const index of hexes.keys()) {
      const gap = (port: Hex): number =>
        Math.min(
          ...hexes.filter((_, other) => other !== index).map((hex) => grid.distance(hex, port)),
        );
      const wish = (port: Hex): number => (draw(seed, attempt, port) % 6) - gap(port);
      hexes[index] = lowest(choices[index], wish) ?? hexes[index];
    }
    const walks = hexes.map((hex) => stepsFrom(grid, hex, isOpen));
    return hexes.map((hex, index): Capital => {
      const steps = walks[index];
      const isNearest = (place: Hex): boolean =>
        steps[place] < UNREACHABLE &&
        walks.every((rival) => rival === steps || steps[place] < rival[place]);
      return { hex, home: homes[index], steps, homeland: ground.filter(isNearest) };
    });
  });
  const fairest = lowest(layouts, (layout) => {
    const score = unfairness(grid, layout);
    return score > tolerance ? Infinity : score;
  });
  // Shuffled, so that no seat is always the one in the middle, or on the larger continent.
  return fairest?.sort((a, b) => draw(seed, a.hex) - draw(seed, b.hex));
}

/** How unequal the seats' room and their distance from a rival are, as two percentages added up; `Infinity` if it will not do. */
function unfairness(grid: Grid, capitals: Capital[]): number {
  const peace: number[] = [];
  for (const own of capitals) {
    const rivals = capitals.filter((rival) => rival !== own);
    const walks = (rival: Capital): boolean => own.steps[rival.hex] < UNREACHABLE;
    if (rivals.some((rival) => walks(rival) !== (rival.home.plate === own.home.plate)))
      return Infinity;
    const gaps = rivals.map(({ hex }) => grid.distance(own.hex, hex));
    if (Math.min(...gaps) < LEAST_GAP) return Infinity;
    peace.push(Math.min(...(rivals.some(walks) ? rivals.map(({ hex }) => own.steps[hex]) : gaps)));
  }
  const spread = (values: number[]): number =>
    100 - Math.floor((100 * Math.min(...values)) / Math.max(...values));
  return spread(capitals.map(({ homeland }) => homeland.length)) + spread(peace);
}
