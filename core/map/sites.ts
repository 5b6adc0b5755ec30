import { draw } from '../dice.ts';
import type { Grid, Hex } from '../grid.ts';
import { lowest, range } from '../pick.ts';
import { isGround } from '../terrain.ts';
import type { Capital } from './capitals.ts';
import type { Land } from './land.ts';
import { UNREACHABLE } from './walking.ts';

/** No hex is beside two cities, so cities never compete for ground to muster on. */
export const CITY_SPACING = 3;
/** How much nearer or further than the others' a seat's city of one round may be. */
const WORST_MISS = 3;
/** One city in this many is put on the isles, where they have room for one for every seat. */
const ISLE_RATIO = 6;
const ISLE_HEXES_PER_CITY = 6;

/**
 * Deals out neutral cities in rounds. In each, every seat gets one about as far from its capital.
 * Returns every city, the capitals first, or nothing if this land has no fair place for them.
 */
export function chooseSites(
  seed: number,
  grid: Grid,
  { terrain, anchors }: Land,
  capitals: Capital[],
  citiesPerSeat: number,
): Hex[] | undefined {
  const sites: Hex[] = [];
  const tooNear = new Uint8Array(grid.size);
  const settle = (site: Hex): void => {
    sites.push(site);
    for (const hex of grid.within(site, CITY_SPACING - 1)) tooNear[hex] = 1;
  };
  const pick = (places: Hex[], miss: (hex: Hex) => number): Hex | undefined =>
    lowest(places, (hex) => (tooNear[hex] ? Infinity : 256 * miss(hex) + (draw(seed, hex) & 255)));
  for (const { hex } of capitals) settle(hex);

  const isCutOff = (hex: Hex): boolean => capitals.every(({ steps }) => steps[hex] === UNREACHABLE);
  const isles = range(grid.size).filter(
    (hex) => anchors[hex].kind === 'isle' && isGround(terrain[hex]) && isCutOff(hex),
  );
  const isleRoom = Math.floor(isles.length / (ISLE_HEXES_PER_CITY * capitals.length));
  const homeRounds = citiesPerSeat - Math.min(isleRoom, Math.floor(citiesPerSeat / ISLE_RATIO));
  const depths = capitals.map(({ homeland, steps }) =>
    homeland.map((hex) => steps[hex]).sort((a, b) => a - b),
  );
  const tolerance = Math.max(WORST_MISS, grid.width >> 3);

  for (let round = 1; round < citiesPerSeat; round++) {
    // The depth within which this round's share of an average homeland lies.
    const shares = depths.map((depth) => depth[Math.floor((depth.length * round) / citiesPerSeat)]);
    const depth = Math.floor(shares.reduce((sum, share) => sum + share) / capitals.length);
    const wanted = round === 1 ? CITY_SPACING : depth;
    for (const turn of capitals.keys()) {
      const { hex: capital, steps, homeland } = capitals[(turn + round) % capitals.length];
      const miss = (hex: Hex): number => Math.abs(steps[hex] - wanted);
      const site =
        round < homeRounds
          ? pick(homeland, miss)
          : pick(isles, (hex) => grid.distance(capital, hex));
      if (site === undefined) return undefined;
      if (round < homeRounds && miss(site) > (round === 1 ? 0 : tolerance)) return undefined;
      settle(site);
    }
  }
  return sites;
}
