import type { Grid, Hex } from '#core/grid.ts';
import { range } from '#core/pick.ts';
import { boundsOf, centreOf, middleOf, widen, type Box } from './geometry.ts';
import type { Chart } from './palette.ts';
import { at, fill, shape, stroke, type Pen } from './pen.ts';
import { wobble } from './relief.ts';

/** The blank paper round the map's frame. */
export const MARGIN = 22;
export const SHADOW = 12;
const RHUMB_LINES = 16;

function rectangle({ left, top, right, bottom }: Box): Path2D {
  const path = new Path2D();
  path.rect(left, top, right - left, bottom - top);
  return path;
}

/** The part of the sheet that the map is drawn on. */
export function frameOf(grid: Grid): Path2D {
  return rectangle(boundsOf(grid));
}

/** The sheet before anything is charted: stained paper, a compass rose and its lines. */
export function paintPaper(pen: Pen, grid: Grid, hexes: readonly Hex[], chart: Chart): void {
  const bounds = boundsOf(grid);
  for (const spread of [SHADOW, 7, 3])
    fill(pen, rectangle(widen(bounds, MARGIN + spread)), '#00000018');
  fill(pen, rectangle(widen(bounds, MARGIN)), chart.paper);

  pen.save();
  pen.clip(frameOf(grid));
  const flecks = new Path2D();
  for (const hex of hexes) {
    const { x, y } = centreOf(grid, hex);
    for (const fleck of range(5)) {
      const [across, down] = [x + 30 * wobble(hex, 20 + fleck), y + 30 * wobble(hex, 30 + fleck)];
      flecks.moveTo(across, down);
      flecks.lineTo(across + 3 * wobble(hex, 40 + fleck), down + wobble(hex, 50 + fleck));
    }
  }
  stroke(pen, flecks, `${chart.ruling}1c`, 1.1);
  at(pen, middleOf(bounds), 1, () => paintCompass(pen, bounds.right, chart));
  pen.restore();
}

function paintCompass(pen: Pen, reach: number, { ruling, paper }: Chart): void {
  for (let line = 0; line < RHUMB_LINES; line++) {
    pen.rotate((2 * Math.PI) / RHUMB_LINES);
    stroke(pen, shape(`M0 78V${reach}`), `${ruling}2c`, 0.8);
  }
  for (const radius of [72, 78]) {
    const ring = new Path2D();
    ring.arc(0, 0, radius, 0, 2 * Math.PI);
    stroke(pen, ring, `${ruling}50`, 1);
  }
  // The short points first, and the long ones over them.
  for (const length of [58, 104]) {
    pen.rotate(Math.PI / 4);
    for (let point = 0; point < 4; point++) {
      pen.rotate(Math.PI / 2);
      const outline = shape(`M0 0L-14-14L0-${length}L14-14Z`);
      fill(pen, outline, paper);
      fill(pen, shape(`M0 0L0-${length}L14-14Z`), `${ruling}48`);
      stroke(pen, outline, `${ruling}60`, 1);
    }
  }
}

export function paintFrame(pen: Pen, grid: Grid, { ruling }: Chart): void {
  const bounds = boundsOf(grid);
  for (const spread of [0, 7]) stroke(pen, rectangle(widen(bounds, spread)), ruling, 1.2);
  pen.save();
  pen.setLineDash([28, 28]);
  pen.strokeStyle = `${ruling}b0`;
  pen.lineWidth = 7;
  pen.lineCap = 'butt';
  pen.stroke(rectangle(widen(bounds, 3.5)));
  pen.restore();
}
