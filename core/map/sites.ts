import { draw } from '../dice.ts';
import type { Grid, Hex } from '../grid.ts';
import { lowest, range } from '../pick.ts';
import { isGround, Terrain } from '../terrain.ts';
import { stepsFrom, UNREACHABLE } from './walking.ts';

/** No hex is beside two cities, so cities never compete for ground to muster on. */
export const CITY_SPACING = 3;
const CAPITAL_LAYOUTS_TRIED = 12;
const ROOM_ROUND_A_CAPITAL = 3;

interface Capital {
  readonly hex: Hex;
  readonly steps: Int16Array;
}

/**
 * Chooses where cities stand: the capitals in seat order, then the neutral ones. Returns nothing if
 * this land has no room for them.
 */
export function chooseSites(
  seed: number,
  grid: Grid,
  terrain: Uint8Array,
  seats: number,
  citiesPerSeat: number,
): Hex[] | undefined {
  const isOpen = (hex: Hex): boolean => isGround(terrain[hex]);
  const ground = range(grid.size).filter(isOpen);
  const harbours = ground.filter(
    (hex) =>
      grid.neighbours(hex).some((beside) => terrain[beside] === Terrain.Sea) &&
      grid.neighbours(hex).filter(isOpen).length >= ROOM_ROUND_A_CAPITAL,
  );
  if (harbours.length < seats) return undefined;

  const capitalAt = (hex: Hex): Capital => ({ hex, steps: stepsFrom(grid, hex, isOpen) });
  const layouts = range(CAPITAL_LAYOUTS_TRIED).map((attempt) =>
    spreadCapitals(harbours, harbours[draw(seed, attempt) % harbours.length], seats, capitalAt),
  );
  const capitals = lowest(layouts, (layout) => unfairness(grid, layout, ground));
  // Shuffled, since the first capital placed is not like the last.
  capitals?.sort((a, b) => draw(seed, a.hex) - draw(seed, b.hex));
  return capitals && addNeutrals(seed, grid, capitals, ground, citiesPerSeat);
}

/** Puts each capital in turn as far as it can be from the others. */
function spreadCapitals(
  harbours: Hex[],
  first: Hex,
  seats: number,
  capitalAt: (hex: Hex) => Capital,
): Capital[] {
  const capitals = [capitalAt(first)];
  while (capitals.length < seats) {
    capitals.push(capitalAt(lowest(harbours, (hex) => -stepsToNearest(capitals, hex)) ?? first));
  }
  return capitals;
}

function stepsToNearest(capitals: Capital[], hex: Hex): number {
  return capitals.reduce((least, { steps }) => Math.min(least, steps[hex]), UNREACHABLE);
}

/** For each capital, the ground that is nearer to it than to any other. */
function homelands(capitals: Capital[], ground: Hex[]): Hex[][] {
  return capitals.map((own) => {
    const rivals = capitals.filter((capital) => capital !== own);
    return ground.filter((hex) => own.steps[hex] < stepsToNearest(rivals, hex));
  });
}

/** How unequal the seats' room and their distance from a rival are, in percent. */
function unfairness(grid: Grid, capitals: Capital[], ground: Hex[]): number {
  const crowded = capitals.some((a) =>
    capitals.some((b) => a !== b && grid.distance(a.hex, b.hex) < 2 * CITY_SPACING),
  );
  if (crowded) return Infinity;
  const spread = (values: number[]): number =>
    100 - Math.floor((100 * Math.min(...values)) / Math.max(...values));
  const room = homelands(capitals, ground).map((homeland) => homeland.length);
  const peace = capitals.map((own) =>
    Math.min(...capitals.map((rival) => (rival === own ? UNREACHABLE : rival.steps[own.hex]))),
  );
  return 2 * spread(room) + spread(peace);
}

/** Deals out neutral cities in rounds. In each, every seat gets one about as far from its capital. */
function addNeutrals(
  seed: number,
  grid: Grid,
  capitals: Capital[],
  ground: Hex[],
  citiesPerSeat: number,
): Hex[] | undefined {
  const sites: Hex[] = [];
  const tooNear = new Uint8Array(grid.size);
  const settle = (site: Hex): void => {
    sites.push(site);
    for (const hex of grid.within(site, CITY_SPACING - 1)) tooNear[hex] = 1;
  };
  for (const { hex } of capitals) settle(hex);

  const lands = homelands(capitals, ground);
  const depths = lands.map((homeland, seat) =>
    homeland.map((hex) => capitals[seat].steps[hex]).sort((a, b) => a - b),
  );
  for (let round = 1; round < citiesPerSeat; round++) {
    // The depth within which this round's share of an average homeland lies.
    const shares = depths.map((depth) => depth[Math.floor((depth.length * round) / citiesPerSeat)]);
    const depth = Math.floor(shares.reduce((sum, share) => sum + share) / capitals.length);
    const wanted = round === 1 ? CITY_SPACING : depth;
    for (const turn of capitals.keys()) {
      const seat = (turn + round) % capitals.length;
      const miss = (hex: Hex): number => Math.abs(capitals[seat].steps[hex] - wanted);
      const site = lowest(lands[seat], (hex) =>
        tooNear[hex] ? Infinity : 256 * miss(hex) + (draw(seed, round, hex) & 255),
      );
      if (site === undefined || (round === 1 && miss(site) > 0)) return undefined;
      settle(site);
    }
  }
  return sites;
}
