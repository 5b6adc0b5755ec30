import type { Grid, Hex } from '#core/grid.ts';

/** A place on the map, in the units that the board is drawn in: CSS pixels at zoom 1. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const HEX_RADIUS = 32;
export const HEX_WIDTH = HEX_RADIUS * Math.sqrt(3);
const ROW_HEIGHT = HEX_RADIUS * 1.5;
const CORNERS = [0, 1, 2, 3, 4, 5].map((corner) => ({
  x: Math.sin((corner * Math.PI) / 3),
  y: -Math.cos((corner * Math.PI) / 3),
}));

export function centreOf(grid: Grid, hex: Hex): Point {
  const row = grid.row(hex);
  return { x: (grid.column(hex) + (row % 2) / 2) * HEX_WIDTH, y: row * ROW_HEIGHT };
}

/** Clockwise from the top. */
export function cornersOf({ x, y }: Point, radius: number = HEX_RADIUS): Point[] {
  return CORNERS.map((corner) => ({ x: x + radius * corner.x, y: y + radius * corner.y }));
}

export function hexAt(grid: Grid, point: Point): Hex | undefined {
  const nearestIn = (row: number): [column: number, row: number, distance: number] => {
    const shift = (row & 1) / 2;
    const column = Math.round(point.x / HEX_WIDTH - shift);
    return [column, row, gap(point, { x: (column + shift) * HEX_WIDTH, y: row * ROW_HEIGHT })];
  };
  const row = Math.floor(point.y / ROW_HEIGHT);
  const [above, below] = [nearestIn(row), nearestIn(row + 1)];
  const nearest = above[2] <= below[2] ? above : below;
  return grid.at(nearest[0], nearest[1]);
}

/** The hexes whose centres are in or near a box, row by row. */
export function hexesIn(grid: Grid, { left, top, right, bottom }: Box): Hex[] {
  const hexes: Hex[] = [];
  const lastRow = Math.min(grid.height - 1, Math.ceil(bottom / ROW_HEIGHT));
  const lastColumn = Math.min(grid.width - 1, Math.ceil(right / HEX_WIDTH));
  for (let row = Math.max(0, Math.floor(top / ROW_HEIGHT)); row <= lastRow; row++) {
    const firstColumn = Math.max(0, Math.floor(left / HEX_WIDTH - 0.5));
    for (let column = firstColumn; column <= lastColumn; column++) {
      hexes.push(row * grid.width + column);
    }
  }
  return hexes;
}

export function boundsOf(grid: Grid): Box {
  return boxAround([centreOf(grid, 0), centreOf(grid, grid.size - 1)], HEX_RADIUS);
}

export function boxAround(points: readonly Point[], margin: number): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return widen({ left, top, right: Math.max(...xs), bottom: Math.max(...ys) }, margin);
}

export function widen({ left, top, right, bottom }: Box, margin: number): Box {
  return { left: left - margin, top: top - margin, right: right + margin, bottom: bottom + margin };
}

/** Of boxes that do not meet, it is inside out, and so holds nothing. */
export function overlap(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
}

export function sizeOf({ left, top, right, bottom }: Box): Point {
  return { x: right - left, y: bottom - top };
}

export function middleOf({ left, top, right, bottom }: Box): Point {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function contains({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

export function gap(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function between(a: Point, b: Point, fraction: number): Point {
  return { x: a.x + (b.x - a.x) * fraction, y: a.y + (b.y - a.y) * fraction };
}

export function addPolygon(path: Path2D, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
  path.closePath();
}

/** The edges of a hex that face a hex for which `isOutside` holds, added as loose lines. */
export function addBorder(
  path: Path2D,
  grid: Grid,
  hex: Hex,
  isOutside: (beside: Hex) => boolean,
): void {
  const centre = centreOf(grid, hex);
  for (const beside of grid.neighbours(hex).filter(isOutside)) {
    const other = centreOf(grid, beside);
    const [from, to] = cornersOf(centre).filter((corner) => gap(corner, other) < HEX_RADIUS + 1);
    path.moveTo(from.x, from.y);
    path.lineTo(to.x, to.y);
  }
}
