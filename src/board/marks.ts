import type { OwnCity } from '#core/forces.ts';
import type { Grid, Hex } from '#core/grid.ts';
import type { Plan } from '#core/view/plan.ts';
import { addBorder, addPolygon, between, centreOf, cornersOf, gap } from './geometry.ts';
import { HEX_RADIUS, type Point } from './geometry.ts';
import { CREAM, DANGER, HIGHLIGHT, INK, liveryOf } from './palette.ts';
import { at, fill, label, shape, stroke, type Pen } from './pen.ts';
import type { Scene } from './scene.ts';

/** What the player has chosen and planned, drawn over the scene. */
export interface Marks {
  readonly selected: Hex | null;
  /** Where the keyboard is pointing, once it has been used. */
  readonly cursor: Hex | null;
  /** The id of the selected unit, since a city may hold several. */
  readonly unit: number | null;
  /** Where the selected unit can get to this turn, and whom it can hit. */
  readonly reach: readonly Hex[];
  readonly targets: readonly Hex[];
  readonly plans: readonly Plan[];
  /** The player's own, for their rally points. */
  readonly cities: readonly OwnCity[];
  readonly seat: number | null;
}

export const NO_MARKS: Marks = {
  selected: null,
  cursor: null,
  unit: null,
  reach: [],
  targets: [],
  plans: [],
  cities: [],
  seat: null,
};

export function drawSelection(pen: Pen, grid: Grid, { selected, reach, targets }: Marks): void {
  const inReach = new Set(reach);
  const area = new Path2D();
  const edge = new Path2D();
  for (const hex of reach) {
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
  for (const hex of targets) ring(hex, DANGER);
  if (selected !== null) ring(selected, HIGHLIGHT);
}

/** This turn's steps are solid, and later ones dotted. What a unit chose for itself is fainter. */
export function drawRoute(pen: Pen, { grid, rules }: Scene, plan: Plan, isSelected: boolean): void {
  const { unit, route, stepsNow, level, turns, target } = plan;
  if (!route || route.length === 0) return;
  const flies = rules.units[unit.type].domain === 'air';
  const points = [unit.hex, ...(flies ? route.slice(-1) : route)].map((hex) => centreOf(grid, hex));
  const { colour } = liveryOf(unit.seat);
  const ordered = isSelected || level !== 'posture' || unit.posture?.kind === 'advance';
  pen.save();
  pen.globalAlpha = ordered ? 1 : 0.55;
  const [now, later] = [curve(points.slice(0, stepsNow + 1)), curve(points.slice(stepsNow))];
  if (flies) pen.setLineDash([9, 9]);
  stroke(pen, now, CREAM, flies ? 5 : 7);
  stroke(pen, now, colour, flies ? 2.5 : 4);
  pen.setLineDash([0.1, 9]);
  stroke(pen, later, CREAM, 7);
  stroke(pen, later, colour, 4.5);
  pen.setLineDash([]);
  const [last, end] = points.slice(-2);
  if (!target || stepsNow < route.length) drawArrowhead(pen, last, end, colour);
  if (ordered && turns > 1) {
    at(pen, { x: end.x, y: end.y - 17 }, 1, () =>
      label(pen, `${turns} turns`, '700 11px system-ui, sans-serif', INK, CREAM),
    );
  }
  pen.restore();
}

/** Drawn over the pieces, since an attacker and its target hide the ground between them. */
export function drawAttack(pen: Pen, grid: Grid, { unit, stop, target }: Plan): void {
  if (!target) return;
  const flies = stop === target.hex;
  const [from, to] = [centreOf(grid, flies ? unit.hex : stop), centreOf(grid, target.hex)];
  const length = gap(from, to);
  const start = flies
    ? between(to, from, 40 / length)
    : between(from, to, stop === unit.hex ? 16 / length : 0);
  const end = between(to, from, 19 / length);
  const shaft = curve([start, end]);
  stroke(pen, shaft, CREAM, 8);
  stroke(pen, shaft, DANGER, 5);
  drawArrowhead(pen, from, end, DANGER);
}

/** A flag on each rally point, tied to its city by a thread that shows most when that is selected. */
export function drawRallyPoints(pen: Pen, grid: Grid, { cities, seat, selected }: Marks): void {
  const { colour } = liveryOf(seat);
  for (const { hex, rally } of cities) {
    if (!rally || !('hex' in rally)) continue;
    const place = centreOf(grid, rally.hex);
    pen.setLineDash([3, 6]);
    stroke(pen, curve([centreOf(grid, hex), place]), hex === selected ? INK : `${INK}55`, 1.5);
    pen.setLineDash([]);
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

export function drawIdleFlag(pen: Pen, { x, y }: Point): void {
  const disc = shape('M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0Z');
  at(pen, { x: x - 16, y: y - 16 }, 1, () => {
    fill(pen, disc, HIGHLIGHT);
    stroke(pen, disc, INK, 1.2);
    stroke(pen, shape('M0-3.8V0.6M0 3.7V3.8'), INK, 2);
  });
}

function drawArrowhead(pen: Pen, from: Point, to: Point, colour: string): void {
  const head = shape('M7 0L-7 8L-4 0L-7-8Z');
  at(pen, to, 1, () => {
    pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
    stroke(pen, head, CREAM, 3);
    fill(pen, head, colour);
  });
}

/** A line through points, with its bends rounded. */
function curve(points: readonly Point[]): Path2D {
  const path = new Path2D();
  points.forEach((point, index) => {
    if (index === 0) return path.moveTo(point.x, point.y);
    if (index === points.length - 1) return path.lineTo(point.x, point.y);
    const { x, y } = between(point, points[index + 1], 0.5);
    path.quadraticCurveTo(point.x, point.y, x, y);
  });
  return path;
}
