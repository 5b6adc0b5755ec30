import type { OwnCity } from '#core/forces.ts';
import type { Grid, Hex } from '#core/grid.ts';
import { hexOf } from '#core/orders/order.ts';
import type { Plan } from '#core/view/plan.ts';
import type { Work } from './cities.ts';
import { addBorder, addPolygon, centreOf, cornersOf, HEX_RADIUS, type Point } from './geometry.ts';
import type { Placed } from './layout.ts';
import { CREAM, DANGER, HIGHLIGHT, INK } from './palette.ts';
import { at, curve, disc, fill, shape, stroke, type Pen } from './pen.ts';

/** What the player has chosen and planned, drawn over the scene. */
export interface Marks {
  readonly seat: number | null;
  readonly selected: Hex | null;
  /** Where the keyboard is pointing, once it has been used. */
  readonly cursor: Hex | null;
  /** The ids of the selected units, and of those whose turns and odds are shown. */
  readonly units: ReadonlySet<number>;
  readonly explained: ReadonlySet<number>;
  /** Where the selected units can get to this turn, and whom they can hit. */
  readonly reach: readonly Hex[];
  readonly targets: readonly Hex[];
  readonly plans: readonly Plan[];
  /** The player's own, for their rally points. */
  readonly cities: readonly OwnCity[];
  readonly work: ReadonlyMap<Hex, Work>;
}

export const NO_MARKS: Marks = {
  seat: null,
  selected: null,
  cursor: null,
  units: new Set(),
  explained: new Set(),
  reach: [],
  targets: [],
  plans: [],
  cities: [],
  work: new Map(),
};

export function drawSelection(pen: Pen, grid: Grid, { selected, reach, targets }: Marks): void {
  const inReach = new Set(reach);
  const area = new Path2D();
  const edge = new Path2D();
  for (const hex of inReach) {
    addPolygon(area, cornersOf(centreOf(grid, hex)));
    addBorder(edge, grid, hex, (beside) => !inReach.has(beside));
  }
  fill(pen, area, '#fffdf066');
  stroke(pen, area, '#ffffff88', 1);
  stroke(pen, edge, '#2c241966', 4.5);
  stroke(pen, edge, CREAM, 2.5);

  const ring = (hex: Hex, colour: string): void => {
    const path = new Path2D();
    addPolygon(path, cornersOf(centreOf(grid, hex), HEX_RADIUS - 2));
    fill(pen, path, `${colour}55`);
    stroke(pen, path, INK, 5);
    stroke(pen, path, colour, 3);
  };
  for (const hex of new Set(targets)) ring(hex, DANGER);
  if (selected !== null) ring(selected, HIGHLIGHT);
}

/** A flag on each rally point, tied to its city by a thread that shows most when that is selected. */
export function drawRallyPoints(pen: Pen, grid: Grid, marks: Marks, colour: string): void {
  for (const city of marks.cities) {
    const rally = hexOf(city.rally);
    if (rally === undefined) continue;
    const place = centreOf(grid, rally);
    const thread = curve([centreOf(grid, city.hex), place]);
    pen.save();
    pen.globalAlpha = city.hex === marks.selected ? 1 : 0.45;
    pen.setLineDash([3, 6]);
    stroke(pen, thread, CREAM, 3.5);
    stroke(pen, thread, INK, 1.5);
    pen.restore();
    at(pen, { x: place.x + 14, y: place.y - 6 }, 1, () => {
      const flag = shape('M0 0V-26L17-20L0-13');
      stroke(pen, flag, CREAM, 4.5);
      fill(pen, flag, colour);
      stroke(pen, flag, INK, 1.5);
    });
  }
}

export function drawCursor(pen: Pen, centre: Point): void {
  const path = new Path2D();
  addPolygon(path, cornersOf(centre, HEX_RADIUS + 1));
  stroke(pen, path, CREAM, 6);
  pen.setLineDash([10, 6]);
  stroke(pen, path, INK, 3);
  pen.setLineDash([]);
}

export function drawIdleFlag(pen: Pen, { scale }: Placed): void {
  at(pen, { x: -15 * scale, y: -15 * scale }, 1, () => {
    fill(pen, disc(6.5), HIGHLIGHT);
    stroke(pen, disc(6.5), INK, 1.2);
    stroke(pen, shape('M0-3.5V0.5M0 3.4V3.5'), INK, 2);
  });
}
