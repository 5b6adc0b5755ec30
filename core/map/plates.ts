import { draw } from '../dice.ts';
import type { Grid } from '../grid.ts';
import { range } from '../pick.ts';
import type { MapStyle } from '../rules/ruleset.ts';

/** Land is shaped on a square lattice, on which a hex is this many points wide and this many high. */
export const HEX_WIDTH = 8;
export const HEX_HEIGHT = 7;

/** The heart of a stretch of land. Stretches on one plate join up, and sea parts the plates. */
export interface Anchor {
  readonly x: number;
  readonly y: number;
  readonly plate: number;
  /** A seat's homeland; land that joins homelands; or an isle that belongs to nobody. */
  readonly kind: 'home' | 'bridge' | 'isle';
  /** Its share of the land, against the others'. */
  readonly share: number;
}

type Slot = Pick<Anchor, 'plate' | 'kind' | 'share'>;

/** How far from the middle of the map the ring of anchors lies, in percent of the way to its edge. */
const RING_PERCENT = 66;
const FULL_TURN = 256;

/** Spaces the homelands evenly round a ring, turned by the seed, so that each has like neighbours. */
export function placeAnchors(seed: number, grid: Grid, style: MapStyle, seats: number): Anchor[] {
  const { ring, middle } = arrange(style, seats);
  const [centreX, centreY] = [(grid.width * HEX_WIDTH) >> 1, (grid.height * HEX_HEIGHT) >> 1];
  const turned = draw(seed, ring.length) % FULL_TURN;
  const points = range(FULL_TURN).map((angle) => ({
    x: centreX + Math.round((centreX * RING_PERCENT * sine(turned + angle)) / 100_000),
    y:
      centreY +
      Math.round((centreY * RING_PERCENT * sine(turned + angle + FULL_TURN / 4)) / 100_000),
  }));
  // The ring is an oval, so even spacing is by distance along it, and not by angle.
  let length = 0;
  const along = points.map((point, index) => (length += gap(point, points.at(index - 1) ?? point)));
  const anchors = ring.map((slot, index) => {
    const { x, y } =
      points[along.findIndex((distance) => distance * ring.length >= index * length)];
    // Isles lie further out, so as not to pinch the land between the homelands.
    const outward = slot.kind === 'isle' ? 1 : 0;
    return {
      ...slot,
      x: x + outward * ((x - centreX) >> 1),
      y: y + outward * ((y - centreY) >> 1),
    };
  });
  return middle ? [...anchors, { ...middle, x: centreX, y: centreY }] : anchors;
}

function arrange(style: MapStyle, seats: number): { ring: Slot[]; middle?: Slot } {
  const homes = (plateOf: (index: number) => number): Slot[] =>
    range(seats).map((index) => ({ plate: plateOf(index), kind: 'home', share: 8 }));
  const isle = (index: number, share = 2): Slot => ({ plate: seats + index, kind: 'isle', share });
  const withIsles = (ring: Slot[]): Slot[] => ring.flatMap((home, index) => [home, isle(index)]);
  const bridge: Slot = { plate: 0, kind: 'bridge', share: 2 * seats };

  if (style === 'pangaea') return { ring: homes(() => 0), middle: bridge };
  if (style === 'islands') {
    const ring = homes((index) => index);
    return seats === 2 ? { ring: withIsles(ring) } : { ring, middle: isle(0, 2 * seats) };
  }
  // Every continent has two seats or more, so that each has a rival within a march.
  if (seats === 2) return { ring: withIsles(homes(() => 0)), middle: bridge };
  if (seats === 3) return { ring: homes(() => 0) };
  const continents = seats < 6 ? 2 : seats === 8 ? 4 : 3;
  return { ring: homes((index) => Math.floor((index * continents) / seats)) };
}

/** In thousandths, by Bhaskara's formula, since engines disagree about the real thing. */
function sine(angle: number): number {
  const half = FULL_TURN / 2;
  const along = angle % half;
  const arch = along * (half - along);
  const size = Math.floor((16_000 * arch) / (5 * half * half - 4 * arch));
  return angle % FULL_TURN < half ? size : -size;
}

export function gap(a: Pick<Anchor, 'x' | 'y'>, b: Pick<Anchor, 'x' | 'y'>): number {
  return Math.round(Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)));
}
